package model

import "github.com/planschool/planschool/plan/internal/halt"

// Tool is all that the rest of the program knows of one tool. Each tool's package declares its own.
type Tool struct {
	Names []string // its own, then those of its forks

	// Detect reports whether a log holds a run of the tool, and Read gives a plan for each run.
	// Both are nil for Terraform, which gets whatever no other tool claims.
	Detect func(lines []string) bool
	Read   func(lines []string, stop halt.Signal) []*Plan
	// Unprefix takes a prefix, such as a reply's "> ", off a log in which Detect found nothing.
	// It learns the prefix from one line, and reports false unless that is plainly the tool's.
	Unprefix func(lines []string, sample string) (bare []string, ok bool)

	// Print gives a copy of a plan with Lines. A tool whose formats are all text needs none.
	Print func(*Plan) *Plan
	// Explain says what a trimmed line means. Its change and its attribute may be nil.
	Explain func(Line, *Change, *Attribute) []string
	// Describe says in full what happens to a resource, or with drift what has happened. It may be nil.
	Describe func(c *Change, drift bool) string

	RunsTasks      bool   // a change is a task on a host, which does not say all that it does
	GroupsByType   bool   // it has no modules
	ShowsAfterOnly bool   // it prints a value without the one before
	PrintsCounts   bool   // its summary line reads as Counts.String does, even when changes are missing
	ReadsOneBlock  bool   // one resource's lines read as a plan
	DeleteMark     string // what marks a delete in its text, if not the action's symbol
}

// Subject stands, in an explanation, for the line's attribute or resource, so that many lines can share a sentence.
const Subject = "`{}`"
