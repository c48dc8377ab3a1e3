"""A saga in „Gemeinsam ermitteln“. Each chapter is one match: a team's case, with what comes before and after it."""
