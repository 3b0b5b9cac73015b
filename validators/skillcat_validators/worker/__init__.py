"""The process that runs a skill's code. It reports what it observes; the verdict is not its own."""
