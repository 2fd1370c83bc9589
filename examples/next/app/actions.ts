"use server";

import { Progress, type ProgressData } from "piperunner";
import { store } from "./store";

export async function keepSave(save: ProgressData): Promise<void> {
  store.save = new Progress(save).toJSON();
}

export async function bestVerified(): Promise<number> {
  return Math.max(0, ...store.scores.values());
}
