const MILLISECONDS = 5000;

export function say(message: string): void {
  const toast = document.querySelector("output") as HTMLOutputElement;
  toast.value = message;
  setTimeout(() => {
    toast.value = "";
  }, MILLISECONDS);
}
