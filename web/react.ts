/** `piperunner/elements`, with the types that React 19's JSX needs for the tags. */

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type * as elements from "./elements.js";
import "./elements.js";

export type * from "./elements.js";

type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};
type Tag<Element, Options, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Partial<Options> &
  Listeners<Events>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "pipe-runner": Tag<
        elements.PipeRunnerElement,
        elements.PipeRunnerOptions,
        elements.PipeRunnerEvents
      >;
      "net-walk": Tag<elements.NetWalkElement, elements.NetWalkOptions, elements.NetWalkEvents>;
      "pipe-mania": Tag<
        elements.PipeManiaElement,
        elements.PipeManiaOptions,
        elements.PipeManiaEvents
      >;
    }
  }
}
