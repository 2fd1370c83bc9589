/** Makes a React component of an element, for React 18 and 19, on a server and in a browser. */

import {
  createElement,
  type ForwardRefExoticComponent,
  forwardRef,
  type HTMLAttributes,
  type RefAttributes,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";
import { EVENT_NAMES } from "../host/event-names.js";
import type * as types from "../types/index.js";

type PascalCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name & string>;

/** `progress-change` is `onProgressChange`. */
type Handlers<Events> = {
  [Name in keyof Events as `on${PascalCase<Name>}`]?: ((event: Events[Name]) => void) | undefined;
};
type Optional<Options> = { [Name in keyof Options]?: Options[Name] | undefined };

export type Props<Options, Events> = Optional<Options> &
  Handlers<Events> &
  Omit<HTMLAttributes<HTMLElement>, keyof Options | keyof Handlers<Events>>;

export type Component<Element, Given> = ForwardRefExoticComponent<Given & RefAttributes<Element>>;

type OptionName =
  | keyof types.PipeRunnerOptions
  | keyof types.NetWalkOptions
  | keyof types.PipeManiaOptions
  | keyof types.PipeReplayOptions
  | keyof types.LevelEditorOptions;

/** They are set in this order, so that a `board` wins over the sizes beside it. */
const OPTIONS = Object.keys({
  theme: true,
  messages: true,
  player: true,
  labels: true,
  attemptCallback: true,
  logUrl: true,
  logHeaders: true,
  noStorage: true,
  noTeaching: true,
  noReplay: true,
  fixed: true,
  muted: true,
  level: true,
  screen: true,
  levels: true,
  levelLink: true,
  scoring: true,
  progress: true,
  loading: true,
  noHint: true,
  noLiveScore: true,
  noTimer: true,
  noLocks: true,
  showBest: true,
  cols: true,
  rows: true,
  wrap: true,
  seed: true,
  branching: true,
  netId: true,
  lives: true,
  drain: true,
  autopilot: true,
  board: true,
  shareUrl: true,
  bests: true,
  log: true,
  move: true,
  speed: true,
  autoplay: true,
  noBest: true,
  noMistakes: true,
} satisfies Record<OptionName, true>);

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
const HANDLERS = new Map(
  EVENT_NAMES.map((name) => [`on${name.split("-").map(capitalised).join("")}`, name]),
);
const DEFER = "defer-hydration";

// React 18 warns of a layout effect on a server, where neither kind runs.
const useCommitEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;

type Given = Record<string, unknown>;

/** What React itself puts on the tag. React 18 takes a custom element's props as they are spelt. */
function attributesOf(props: Given): Given {
  const attributes: Given = { [DEFER]: "" };
  for (const [name, value] of Object.entries(props)) {
    const isOff = value === false && ["hidden", "inert"].includes(name);
    if (OPTIONS.includes(name) || HANDLERS.has(name) || isOff) continue;
    attributes[name === "className" ? "class" : name] = value;
  }
  return attributes;
}

/** @internal */
export function component<Element, OwnProps>(
  tag: keyof HTMLElementTagNameMap,
  displayName: string,
): Component<Element, OwnProps> {
  const made = forwardRef<unknown, Given>((props, forwarded) => {
    const ref = useRef<HTMLElement>(null);
    const applied = useRef<Given | undefined>(undefined);

    useCommitEffect(() => {
      const element = ref.current as HTMLElement;
      const before = applied.current;
      applied.current = props;
      // They are never removed: the log of an attempt is handed over as the element goes.
      for (const [handler, name] of before ? [] : HANDLERS) {
        element.addEventListener(name, (event) => {
          const listener = applied.current?.[handler];
          if (event.target === element && typeof listener === "function") listener(event);
        });
      }
      for (const name of OPTIONS) {
        if (!Object.is(props[name], before?.[name])) Reflect.set(element, name, props[name]);
      }
      element.removeAttribute(DEFER);
    });
    useImperativeHandle(forwarded, () => ref.current, []);

    return createElement(tag, { ...attributesOf(props), ref });
  });
  made.displayName = displayName;
  return made as unknown as Component<Element, OwnProps>;
}
