"""Work in the background: what to run, who runs it, and what a viewer sees of it."""
