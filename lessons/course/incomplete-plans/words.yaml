# Joomiz's strict mode fails on what it did not see.
ideas:
  incomplete: [strict]
