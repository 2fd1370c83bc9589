#!/bin/sh
# Makes sure that there is a Chromium for the browser tests, or says how to get one.

found() {
  [ -n "$CHROMIUM" ] && return
  for name in chromium chromium-browser google-chrome; do
    command -v "$name" > /dev/null && return
  done
  return 1
}

found && exit
if command -v apt-get > /dev/null; then
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  echo "Installing Chromium"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends chromium fonts-liberation > /dev/null
fi
found && exit
echo "The browser tests need Chromium or Chrome. Install it (apt-get install chromium), or name" >&2
echo "it: make test CHROMIUM='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'" >&2
exit 1
