"""Agents and their service: orders, the planner, the request queue and the route cache."""
