"""The tutor's voice: turns tiles, faults and plays into sentences, written as `prose`."""
