// Package wildcard matches names against the patterns in the rule files.
package wildcard

import (
	"slices"
	"strings"
)

// Match reports whether s fits pattern, in which * stands for any run of
// characters, slashes included, and \* for an asterisk.
func Match(pattern, s string) bool {
	star := strings.IndexByte(pattern, '*')
	if star < 0 {
		return pattern == s
	}
	if strings.Contains(pattern, `\*`) {
		return Match(strings.ReplaceAll(pattern, `\*`, "\x00"), strings.ReplaceAll(s, "*", "\x00"))
	}
	s, ok := strings.CutPrefix(s, pattern[:star])
	if !ok {
		return false
	}
	pattern = pattern[star+1:]
	for {
		part, rest, more := strings.Cut(pattern, "*")
		if !more {
			return strings.HasSuffix(s, part)
		}
		if _, s, ok = strings.Cut(s, part); !ok {
			return false
		}
		pattern = rest
	}
}

// Any reports whether s fits one of the patterns.
func Any(patterns []string, s string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return Match(pattern, s) })
}
