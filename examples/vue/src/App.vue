<script setup lang="ts">
import type { PipeRunnerElement } from "piperunner/pipe-runner";
import { ref, useTemplateRef } from "vue";

const game = useTemplateRef<PipeRunnerElement>("game");
const isRelaxed = ref(false);
const verified = ref(0);

async function showVerified(): Promise<void> {
  await game.value?.flush();
  verified.value = await (await fetch("/api/best")).json();
}
</script>

<template>
  <p>
    Best verified score: {{ verified }}
    <label><input v-model="isRelaxed" type="checkbox" /> Hide the timer</label>
    <button type="button" @click="game?.pause()">Take a break</button>
  </p>
  <pipe-runner
    ref="game"
    style="height: 600px"
    theme="auto"
    screen="levels"
    log-url="/api/logs"
    show-best
    :levels="[1, 2, 3]"
    :no-timer="isRelaxed"
    @score="showVerified"
  />
</template>
