// Package model is what every tool's plan is read into: changes, attributes, addresses and counts.
package model

import "strings"

// Format names the kind of file that a plan was read from. Each tool's package declares its own.
type Format string

// Status is a plan's overall result.
type Status string

// The statuses. An incomplete plan may leave changes out.
const (
	HasChanges Status = "changes"
	NoChanges  Status = "no-changes"
	Incomplete Status = "incomplete"
	Failed     Status = "failed"
)

// Plan is one run of a tool.
type Plan struct {
	Format Format
	Label  string // tells the plans of one log apart, such as a Terragrunt unit
	Status Status
	Counts Counts

	Changes []Change // in the tool's order, without resources that are left alone
	Drift   []Change // what changed outside the tool
	Outputs []Attribute
	Notices []Notice

	Applied *Counts // the apply's last line, if the log has one
	Recap   *Recap  // Ansible only
	Lines   []Line  // text formats only
}

// Recap is Ansible's closing table, summed over its hosts.
type Recap struct {
	OK      int `json:"ok"`
	Changed int `json:"changed"`
	Failed  int `json:"failed"`
}

// Change is what happens to one resource.
type Change struct {
	Address string // module.db.aws_db_instance.prod[0]
	Module  string // module.db
	Type    string // aws_db_instance
	Name    string // prod
	Key     string // [0]
	Action  Action

	CreateFirst bool   // a replacement that creates before it destroys
	Importing   bool   // the resource is imported first
	MovedFrom   string // its previous address
	Deposed     string // the key of a deposed object
	Reason      string // the JSON's action_reason, such as delete_because_count_index
	TriggeredBy string // the resource whose change invokes this action; empty with -invoke
	RunsFirst   bool   // the action runs before that change

	Attributes []Attribute

	FirstLine, LastLine int // its block in Plan.Lines, from 1; 0 without text
}

// ChangeID tells a change from the others in its plan.
type ChangeID struct {
	Address, Deposed string
	Drift            bool
}

// ID is the same in a plan's JSON and in its text.
func (c *Change) ID(drift bool) ChangeID { return ChangeID{c.Address, c.Deposed, drift} }

// When says at what point a triggered action runs, as in "after aws_instance.web changes". It is empty for any other change.
func (c *Change) When() string {
	switch {
	case c.TriggeredBy == "":
		return ""
	case c.RunsFirst:
		return "before " + c.TriggeredBy + " changes"
	}
	return "after " + c.TriggeredBy + " changes"
}

// Excerpts holds the JSON of each of a plan's changes.
type Excerpts map[ChangeID][]byte

// Attribute is one leaf value of a resource, or an output.
type Attribute struct {
	Path              string // tags.cost_centre, ingress[0].cidr_blocks[1]
	Action            Action // Create, Update, Delete, or NoOp for context
	Before, After     Value
	ForcesReplacement bool
	Line              int // in Plan.Lines, from 1; 0 without text
}

// ValueKind keeps apart the ways in which a value can be missing.
type ValueKind uint8

// The kinds of value.
const (
	Absent ValueKind = iota
	Null
	Unknown // known after apply
	Sensitive
	String
	Literal // a number, a boolean, or an empty list or map
)

// Value is one side of an attribute. A sensitive value's text is never kept.
type Value struct {
	Kind ValueKind
	Text string // a string unquoted, a literal as written
}

// IsBlank reports whether a value shows nothing: it is missing, unknown or empty.
func (v Value) IsBlank() bool {
	return v.Kind != Sensitive && (v.Text == "" || v.Text == "[]" || v.Text == "{}")
}

// IsQuotable reports whether a value fits between backquotes in a sentence.
func (v Value) IsQuotable() bool {
	return v.Text != "" && len(v.Text) <= 40 && v.Text != "{}" && !strings.ContainsAny(v.Text, "`\n")
}

// NoticeKind says why a reader should not take a plan at face value.
type NoticeKind string

// The kinds of notice.
const (
	Targeted     NoticeKind = "targeted"
	CutShort     NoticeKind = "cut-short"
	Unchecked    NoticeKind = "unchecked" // the tool could not look at everything
	Fragment     NoticeKind = "fragment"  // whole resources without a summary line
	ToolWarning  NoticeKind = "warning"
	ToolError    NoticeKind = "error"
	ApplyDiffers NoticeKind = "apply-differs"
)

// Notice is a remark on a plan as a whole.
type Notice struct {
	Kind    NoticeKind
	Message string
	Line    int
}

// AddNotice adds a remark about a line, or with 0 about none.
func (p *Plan) AddNotice(kind NoticeKind, line int, message string) {
	p.Notices = append(p.Notices, Notice{Kind: kind, Message: message, Line: line})
}

// Role is the part that a line plays in a plan's text.
type Role uint8

// The roles.
const (
	Prose         Role = iota // the tool's own words, legends and blank lines
	HeaderLine                // "# aws_instance.web will be created", and its reasons
	ResourceLine              // the line that opens a resource's block
	AttributeLine             // an attribute, a list item, or the line that opens a block
	ValueLine                 // the inside of a heredoc or a file diff
	HiddenLine                // "# (12 unchanged attributes hidden)"
	ClosingLine               // a closing bracket
	SummaryLine               // the counts, "No changes", a recap or the apply's last line
	NoticeLine                // a warning or an error
)

// Line is one line of a plan's text, without colour codes or log prefixes.
type Line struct {
	Text    string
	Role    Role
	Action  Action // what the line's symbol or wording says; empty for none
	Address string // the resource that it belongs to
	Path    string // the attribute that it belongs to
	Drift   bool   // it reports a change made outside the tool
	Unread  bool   // it is inside the plan, but the reader could not make all of it out
}

// Texts gives the text of each line.
func Texts(lines []Line) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return texts
}
