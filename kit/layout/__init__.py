"""Blocks to boxes to pages: geometry alone, for any painter."""
