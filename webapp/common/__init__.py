"""What several parts of the site share."""
