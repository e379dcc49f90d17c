"""Questions about a run, for the lab, lessons, worksheets and the class alike."""
