/** What the server tells a participant's page. */

import type { AnyLog } from "piperunner/slim";
import type { Features } from "../../attempts/live-attempt.js";
import type { Messages, Theme } from "../../types/index.js";

export interface Look {
  title: string;
  language: string;
  messages: Messages;
  theme: Theme;
}

/** What anyone may know of the study. */
export interface Front {
  id: string;
  design: string;
  look: Look;
  /** HTML, which the server has made from the researcher's Markdown. */
  consent: string;
  entry: "open" | "address" | "personal";
  idParameter: string;
  sharedDevices: boolean;
}

export interface Question {
  id: string;
  text: string;
  kind: "choice" | "scale" | "number" | "text";
  choices: string[];
  least: number | null;
  most: number | null;
  whole: boolean;
  ends: string[];
  required: boolean;
}

export type Answers = Record<string, string | number | null>;

/** How far one attempt has got. */
export interface Played {
  attempt: string;
  moves: number;
  seconds: number;
  isFinished: boolean;
}

export interface Task {
  kind: "task";
  /** Its place in this participant's order, from 1. */
  number: number;
  isPractice: boolean;
  game: "runner" | "netwalk" | "mania";
  /** A log with no moves. */
  log: AnyLog;
  features: Features;
  timeLimit: number | null;
  attempts: number;
  canSkip: boolean;
  /** The attempts that the server holds. */
  played: Played[];
  /** The last of those, if the task is not yet behind them. */
  lastLog?: AnyLog;
}

export type Step =
  | Task
  | { kind: "questions"; questions: Question[] }
  | { kind: "instructions"; html: string }
  | { kind: "end" };

export interface Session {
  participant: string;
  /** What the games and this browser's storage call the participant. */
  handle: string;
  condition: string;
  design: string;
  look: Look;
  steps: Step[];
  /** The furthest that any page has reported. */
  step: number;
  /** The steps of which the server lacks a log or an answer. */
  undone: number[];
}

export interface Completion {
  code: string;
  address: string | null;
}
