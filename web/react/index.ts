/** The elements as React components, and the types that React 19's JSX needs for their tags. */

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import { noteReactPage } from "../host/react-hydration.js";
import type * as types from "../types/index.js";
import { type Component, component, type Props } from "./components.js";

export type * from "../types/index.js";

export type PipeRunnerProps = Props<types.PipeRunnerOptions, types.PipeRunnerEvents>;
export type NetWalkProps = Props<types.NetWalkOptions, types.NetWalkEvents>;
export type PipeManiaProps = Props<types.PipeManiaOptions, types.PipeManiaEvents>;
export type PipeReplayProps = Props<types.PipeReplayOptions, types.PipeReplayEvents>;
export type LevelEditorProps = Props<types.LevelEditorOptions, types.LevelEditorEvents>;

export const PipeRunner: Component<types.PipeRunnerElement, PipeRunnerProps> = component(
  "pipe-runner",
  "PipeRunner",
);
export const NetWalk: Component<types.NetWalkElement, NetWalkProps> = component(
  "net-walk",
  "NetWalk",
);
export const PipeMania: Component<types.PipeManiaElement, PipeManiaProps> = component(
  "pipe-mania",
  "PipeMania",
);
export const PipeReplay: Component<types.PipeReplayElement, PipeReplayProps> = component(
  "pipe-replay",
  "PipeReplay",
);
export const LevelEditor: Component<types.LevelEditorElement, LevelEditorProps> = component(
  "level-editor",
  "LevelEditor",
);

noteReactPage();

type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};
type Tag<Element, Options, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Partial<Options> &
  Listeners<Events>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "pipe-runner": Tag<types.PipeRunnerElement, types.PipeRunnerOptions, types.PipeRunnerEvents>;
      "net-walk": Tag<types.NetWalkElement, types.NetWalkOptions, types.NetWalkEvents>;
      "pipe-mania": Tag<types.PipeManiaElement, types.PipeManiaOptions, types.PipeManiaEvents>;
      "pipe-replay": Tag<types.PipeReplayElement, types.PipeReplayOptions, types.PipeReplayEvents>;
      "level-editor": Tag<
        types.LevelEditorElement,
        types.LevelEditorOptions,
        types.LevelEditorEvents
      >;
    }
  }
}
