import { css } from "lit";

export const styles = css`
  ol { display: grid; gap: 8px; padding-inline-start: 20px; }

  .hero { align-items: center; padding: 8px 0; }
  .hero .stack { gap: 12px; }
  .hero .lens { height: min(72cqw, 320px, 86cqh); }
  .roomy .hero .lens { height: min(44cqh, 340px); }
  .hero h1 { font-size: clamp(36px, 6.4cqi, 68px); font-weight: 900; letter-spacing: -0.02em; }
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
  .level .name, .level small { grid-column: 1 / -1; color: inherit; font-size: 13px; line-height: 1.3; }
  .level small { color: var(--muted); font-weight: 400; }
  .level small.amber { color: var(--amber); font-weight: 700; }
  .stars { display: inline-flex; color: var(--hatch); }
  .stars .earned { color: var(--yellow); fill: currentColor; }

  .intro { --gap: 10px; display: grid; gap: 10px; grid-template-columns: minmax(0, 1fr); }
  .intro, .footer { width: min(100%, 560px); margin-inline: auto; }
  .sideways .footer { width: min(100%, 860px); }
  .roomy .intro { --gap: 14px; gap: 14px; margin-top: 3cqh; }
  .roomy .page:has(.intro) > .scroll { flex: 0 1 auto; }
  .roomy .footer button { min-height: 52px; font-size: 18px; }
  .sideways .intro { width: min(100%, 860px); grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); font-size: 13px; }
  .sideways .intro .panel { padding: 6px 10px; }
  .sideways .intro .stat dd { font-size: 17px; }
  .sideways .intro .stat dt { letter-spacing: 0; }
  .sideways .intro .row { gap: 4px; }
  .lead { font-size: 1.15em; font-weight: 600; line-height: 1.3; }
  .scenario p { white-space: pre-line; }
  .scenario { display: grid; gap: 6px; border-inline-start: 4px solid var(--accent); }
  .warning { display: flex; gap: 10px; border-color: var(--amber); color: var(--amber); }
  .chip { margin-inline-end: 8px; flex-wrap: nowrap; }

  .name { flex: 1; color: var(--text); font-size: 13px; line-height: 1.2; text-align: start; }
  .name small { display: block; font-size: 12px; font-weight: 400; }
  .dock { position: relative; }
  .question { position: absolute; inset: auto 0 0; padding: 8px; border-color: var(--amber); box-shadow: 0 0 0 var(--gap) var(--ground); font-size: 14px; }
  .sideways .dock:has(.question) > [inert] { opacity: 0; }
  .system { display: flex; border-radius: calc(var(--radius) * 0.8); background: var(--panel); box-shadow: inset 0 0 0 1px var(--line); }
  .system.active { box-shadow: inset 0 0 0 2px currentColor; background: color-mix(in srgb, currentColor 14%, var(--panel)); }
  .system button { border-color: transparent; background: none; }
  .system .square { color: var(--muted); }
  .system .choose { flex: 1; position: relative; }
  .system:is(.locked, .hidden) .symbol { border-style: dashed; }
  .system:is(.locked, .hidden) .choose .icon { color: var(--muted); }
  .priority { flex: none; min-width: 20px; border: 1px solid; border-radius: 5px; font-size: 12px; }
  .priority:not(.amber) { color: var(--text); }
  .badges { display: flex; flex-wrap: wrap; gap: 0 12px; font-size: 12px; line-height: 16px; }
  .badges li { white-space: nowrap; }

  /* A chip for each system. Past two rows of them, which no catalogue level has, they scroll. */
  .palette { display: flex; flex-wrap: wrap; gap: 4px; max-height: 110px; overflow: auto; }
  .system { flex: 1 0 48px; }
  .sheet:not(.roomy) {
    & .choose { flex-direction: column; gap: 0; height: 50px; padding: 0; }
    & .choose .symbol { width: 28px; height: 28px; margin-top: 3px; border-width: 2px; font-size: 9px; }
    & .choose .name { flex: none; }
    & .choose small { font-size: 11px; }
    & .choose :is(.icon, .priority) { position: absolute; top: 2px; }
    & .choose .icon { inset-inline-end: 0; width: 13px; height: 13px; stroke-width: 3; }
    & .priority { inset-inline-start: 3px; min-width: 0; border: 0; font-size: 11px; }
  }
  @container (max-height: 379px) { .sideways .palette { flex-wrap: nowrap; } }
  /* Its two lines are kept free, so that the board never moves under a finger. */
  .upright .badges { min-height: 32px; justify-content: center; align-content: center; }

  .roomy {
    & .palette { display: grid; gap: 5px; max-height: max(250px, 100cqh - 350px); }
    & .choose { padding-inline: 6px 4px; gap: 6px; }
    & .badges { gap: 4px; min-height: 48px; align-content: center; }
    & .badges li { padding: 2px 8px; border: 1px solid; border-radius: 99px; background: color-mix(in srgb, currentColor 10%, var(--ground)); }
  }

  .countdown span { color: var(--accent); font-size: min(110px, 30cqh); font-weight: 900; animation: appear 0.3s ease-out; }
  .countdown.go { position: absolute; inset: 0; display: grid; place-items: center; pointer-events: none; text-shadow: 0 0 24px var(--shadow); }

  .verdict { display: flex; align-items: center; gap: 12px; }
  .verdict > div:first-of-type { flex: 1; }
  .verdict h3 { letter-spacing: 0.04em; }
  .verdict .score { font-size: 30px; font-weight: 900; line-height: 1.05; white-space: nowrap; }
  .rating { display: grid; justify-items: end; font-size: 12px; white-space: nowrap; }
  .verdict .icon { width: 26px; height: auto; animation: appear 0.5s ease-out; }
  .grade {
    flex: none;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    margin-inline-start: 3px;
    border: 4px double;
    border-radius: 0.3em;
    color: var(--accent);
    font-size: 27px;
    font-weight: 900;
    line-height: 1;
    rotate: -6deg;
  }
  .breakdown tfoot :is(th, td) { font-weight: 800; }
  .breakdown .nil { color: var(--muted); }
  .roomy {
    & .verdict { padding: 6px 0; }
    & .verdict .score, & .grade { font-size: 40px; }
    & .verdict .icon { width: 34px; }
  }
  /* With less room, the terms that counted go in two columns. */
  .sheet:not(.roomy) {
    & .breakdown, & .results .advice { font-size: 12px; line-height: 15px; }
    & .breakdown :is(tbody, tfoot) { display: grid; column-gap: 14px; }
    & .breakdown tbody { grid-template-columns: repeat(2, minmax(0, 1fr)); }
    & .breakdown tr { display: flex; justify-content: space-between; align-items: baseline; }
    & .breakdown :is(th, td) { padding-block: 0.5px; }
    & .breakdown .nil { display: none; }
  }
`;
