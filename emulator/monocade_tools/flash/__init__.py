"""The installer: `drive` finds the board, `request` lists what belongs on it, `plan` works out
the steps from there, and `writer` takes them. `manifest` is what the drive remembers."""
