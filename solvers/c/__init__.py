"""C, translated into generator functions that the tracer drives. docs/c.md says what it covers."""
