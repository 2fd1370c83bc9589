"""Lets `python -m piperunner` run the command."""

from .cli import main

main()
