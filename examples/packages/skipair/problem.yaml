problem_format_version: 2025-09
name: A Pair of Skis
uuid: 3f0c1b52-7d0e-4a57-9c55-1f6f0f7a2b19
type: scoring
limits:
  time_limit: 2
  memory: 512
