"""What runs the console on a board, or on the emulator's virtual one."""
