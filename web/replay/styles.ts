import { css } from "lit";

export const styles = css`
  .controls { --thumb: 22px; display: grid; align-content: end; grid-template-columns: minmax(0, 1fr); }
  .timeline { position: relative; direction: ltr; }
  .timeline input { display: block; padding: 0; border: 0; background: none; appearance: none; cursor: pointer; touch-action: pan-y; }
  .timeline ::-webkit-slider-runnable-track { height: 6px; border: 1px solid transparent; border-radius: 3px; background: var(--hatch); }
  .timeline ::-moz-range-track { height: 4px; border: 1px solid transparent; border-radius: 3px; background: var(--hatch); }
  .timeline ::-webkit-slider-thumb { appearance: none; width: var(--thumb); height: var(--thumb); margin-top: -9px; border: 2px solid var(--ground); border-radius: 50%; background: var(--accent); }
  .timeline ::-moz-range-thumb { box-sizing: border-box; width: var(--thumb); height: var(--thumb); border: 2px solid var(--ground); border-radius: 50%; background: var(--accent); }
  .mistakes { position: absolute; inset: 2px calc(var(--thumb) / 2) auto; pointer-events: none; }
  .mistakes > * { position: absolute; left: calc(var(--at) * 100% - 5px); width: 10px; height: 10px; background: var(--red); clip-path: polygon(0 0, 100% 0, 50% 100%); }

  .tools { flex-wrap: wrap; }
  .transport { flex: 1 0 auto; display: flex; gap: 4px; direction: ltr; }
  .transport .primary { flex: 1; }
  .tools select { flex: none; width: auto; padding: 0 2px; }
  .queue { display: flex; justify-content: center; gap: 6px; }
  .queue svg { width: 28px; border-radius: 4px; background: var(--panel); }

  .stage { container-type: size; }
  @container (max-aspect-ratio: 0.85) { .boards { grid-auto-flow: row; grid-auto-rows: minmax(0, 1fr); } }
  figcaption.eyebrow { flex: none; min-height: 0; }
  /* Three lines are kept free, so that the board stays still as the captions change. */
  .upright .play > .notice { height: 51px; }

  .sideways .play { grid-template-columns: minmax(0, 1fr) clamp(312px, 36cqw, 360px); }

  /* With the height for it, the timeline runs under the boards. */
  @container (min-height: 420px) {
    :is(.roomy, .sideways) .play {
      grid-template: "bar figures" "stage stage" minmax(0, 1fr) "notice notice" 40px "controls controls" / minmax(0, 1fr) clamp(270px, 36cqw, 380px);
      & .notice { text-align: center; }
      & .controls { overflow: visible; }
      & .tools { justify-content: center; }
      & .transport { flex: 0 1 220px; }
      & .tool { flex: 0 1 90px; min-height: 44px; }
    }
  }
`;
