"""Questions, tasks and lessons. They serve the lab, the worksheets and the class alike."""
