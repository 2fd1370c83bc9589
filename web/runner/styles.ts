import { css } from "lit";

export const styles = css`
  ul { padding: 0; list-style: none; }
  ol { display: grid; gap: 8px; padding-left: 20px; }
  .green { color: var(--green); }
  .yellow { color: var(--yellow); }
  .amber { color: var(--amber); }
  .red { color: var(--red); }
  .halves { display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }
  @container (min-width: 720px) {
    .halves { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px; }
  }
  .halves .board { max-height: 400px; }
  figure { display: grid; gap: 6px; align-content: start; text-align: center; }

  .hero { align-items: center; padding: 8px 0; }
  .hero .board { max-height: 320px; }
  .hero h1 { font-size: clamp(42px, 7cqi, 72px); font-weight: 900; letter-spacing: -0.02em; }
  .hero h1 span { color: var(--accent); }
  .hero h1 + p { max-width: 38ch; font-size: 17px; }
  .hero button { min-height: 50px; min-width: 50px; font-size: 18px; }
  .hero .primary { padding: 0 56px; }

  .tier { display: flex; align-items: center; gap: 10px; margin-top: 8px; color: var(--accent); font-size: 13px; }
  .tier::after { content: ""; flex: 1; border-top: 1px dashed var(--line); }
  .levels { display: grid; gap: 8px; grid-template-columns: repeat(auto-fill, minmax(max(145px, 18%), 1fr)); }
  .level {
    display: grid;
    grid-template: auto 1fr auto / 1fr auto;
    gap: 2px;
    align-items: start;
    width: 100%;
    height: 100%;
    padding: 10px 12px;
    text-align: start;
  }
  .level:disabled { opacity: 1; border-style: dashed; background: none; color: var(--muted); }
  .level.next { border-color: var(--accent); box-shadow: 0 0 14px -4px var(--accent); }
  .level .number { font-size: 22px; font-weight: 900; line-height: 1; }
  .level .title, .level small { grid-column: 1 / -1; font-size: 13px; line-height: 1.3; }
  .level small { color: var(--muted); font-weight: 400; }
  .stars { display: inline-flex; color: var(--line); }
  .stars .earned { color: var(--yellow); fill: currentColor; }

  .intro { width: min(100%, 560px); margin: clamp(0px, 3cqi, 32px) auto; }
  .intro .primary { min-height: 50px; font-size: 18px; }
  .lead { font-size: 19px; font-weight: 600; }
  .scenario { display: grid; gap: 6px; border-left: 4px solid var(--accent); }
  .warning { display: flex; gap: 10px; border-color: var(--amber); color: var(--amber); }
  .chip { margin-right: 8px; flex-wrap: nowrap; }

  .symbol {
    flex: none;
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 2.5px solid;
    border-radius: 50%;
    background: var(--shadow);
    font-size: 10px;
    font-weight: 800;
    white-space: nowrap;
    -webkit-text-fill-color: var(--text);
  }
  .name { flex: 1; color: var(--text); font-size: 13px; line-height: 1.2; text-align: start; }
  .name small { display: block; font-size: 12px; font-weight: 400; }
  .palette { display: grid; gap: 5px; }
  .system { display: flex; border: 1px solid var(--line); border-radius: calc(var(--radius) * 0.8); background: var(--panel); }
  .system.active { border-color: currentColor; box-shadow: 0 0 0 1px currentColor, 0 0 16px -6px currentColor; }
  .system button { border-color: transparent; background: none; }
  .system .square { width: 36px; color: var(--muted); }
  .system .choose { flex: 1; padding: 4px 4px 4px 6px; gap: 6px; }
  .system.locked .choose > :is(.symbol, .name) { opacity: 0.6; }
  .system.locked .choose .icon { color: var(--muted); }
  .priority { flex: none; min-width: 20px; border: 1px solid; border-radius: 5px; font-size: 12px; }
  .priority:not(.amber) { color: var(--text); }
  .badges { display: flex; flex-wrap: wrap; gap: 5px; }
  .badges li {
    padding: 2px 10px;
    border: 1px solid;
    border-radius: 99px;
    background: color-mix(in srgb, currentColor 12%, var(--ground));
    font-size: 13px;
  }
  details.panel { padding: 0 14px; }
  summary { padding: 10px 0; cursor: pointer; font-weight: 600; }
  summary span { color: var(--accent); }
  details .keys { margin: 8px 0 12px; }
  .points { width: 100%; border-collapse: collapse; font-size: 14px; }
  .points th { padding: 3px 0; font-weight: 400; text-align: start; }
  .points td { font-weight: 700; text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .points tr + tr { border-top: 1px solid color-mix(in srgb, var(--line) 45%, transparent); }

  .countdown span { color: var(--accent); font-size: 110px; font-weight: 900; animation: appear 0.3s ease-out; }
  .countdown.go { background: none; pointer-events: none; text-shadow: 0 0 24px var(--shadow); }

  .results { align-items: center; }
  .verdict { display: flex; align-items: center; gap: 14px; }
  .verdict > div { flex: 1; }
  .verdict .score { font-size: 44px; font-weight: 900; line-height: 1.05; white-space: nowrap; }
  .verdict .icon { width: clamp(26px, 4cqi, 40px); height: auto; animation: appear 0.5s ease-out; }
  .grade {
    flex: none;
    display: grid;
    place-items: center;
    width: 76px;
    height: 76px;
    border: 5px double;
    border-radius: 14px;
    color: var(--accent);
    font-size: 46px;
    font-weight: 900;
    rotate: -6deg;
  }
  .actions button { flex: 1; min-height: 48px; white-space: nowrap; }
`;
