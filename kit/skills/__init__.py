"""Skills: what a teacher teaches this week. A skill's file and its words go in, and sheets of problems come out.

A skill's file lists *forms*: problems with their numbers left open. A form's kind says how it asks, and its numbers are
drawn afresh for each sheet. docs/new-skill.md gives the format.
"""
