"""The world of Digits: a board under the sea."""
