// Package lex cuts up the lines that tools print.
package lex

import (
	"slices"
	"strconv"
	"strings"
)

// IndexUnquoted is strings.Index outside double quotes.
func IndexUnquoted(s, sep string) int {
	quoted := false
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '"':
			quoted = !quoted
		case quoted && s[i] == '\\':
			i++
		case !quoted && s[i] == sep[0] && strings.HasPrefix(s[i:], sep):
			return i
		}
	}
	return -1
}

// CutUnquoted is strings.Cut outside double quotes.
func CutUnquoted(s, sep string) (before, after string, found bool) {
	if at := IndexUnquoted(s, sep); at >= 0 {
		return s[:at], s[at+len(sep):], true
	}
	return s, "", false
}

// Margin is the indentation that all lines share, as when a log is pasted into a list.
func Margin(lines []string) int {
	margin := -1
	for _, line := range lines {
		if text := strings.TrimLeft(line, " \t"); text != "" && (margin < 0 || len(line)-len(text) < margin) {
			if margin = len(line) - len(text); margin == 0 {
				break
			}
		}
	}
	return max(margin, 0)
}

// HasAnyPrefix is strings.HasPrefix for several.
func HasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

// ContainsAny is strings.Contains for several.
func ContainsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// IsQuoted reports whether a text is one whole quoted string.
func IsQuoted(text string) bool {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return text[0] == '"' && i == len(text)-1
		}
	}
	return false
}

// Unquote reads a quoted string, even one that is cut short. Other text stays as it is.
func Unquote(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return text
	}
	if s, err := strconv.Unquote(text); err == nil {
		return s
	}
	return strings.TrimSuffix(text[1:], `"`)
}

// Indent counts leading spaces and tabs.
func Indent(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
