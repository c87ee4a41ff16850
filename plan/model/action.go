package model

import "cmp"

// Action is what happens to a resource, an attribute or an output.
type Action string

// The actions. Move and Import are used only when nothing else happens to the
// resource; otherwise see Change.MovedFrom and Change.Importing.
const (
	Create  Action = "create"
	Update  Action = "update"
	Delete  Action = "delete"
	Replace Action = "replace"
	Read    Action = "read"
	Move    Action = "move"
	Import  Action = "import"
	Forget  Action = "forget"
	Invoke  Action = "invoke" // one of Terraform's actions runs, which no count of resources includes
	NoOp    Action = "no-op"
)

var actionWords = map[Action]struct{ symbol, past string }{
	Create:  {"+", "added"},
	Update:  {"~", "changed"},
	Delete:  {"-", "removed"},
	Replace: {"-/+", "replaced"},
	Read:    {"<=", "read"},
	Move:    {"m", "moved"},
	Import:  {"i", "imported"},
	Forget:  {".", "forgotten"},
	Invoke:  {">", "invoked"},
}

// Symbol marks the action in a list. NoOp has none.
func (a Action) Symbol() string { return actionWords[a].symbol }

// Past names the action once it is done, as in "removed".
func (a Action) Past() string { return cmp.Or(actionWords[a].past, "kept") }

// Symbol is that of the change's action, turned round for a replacement that creates first.
func (c *Change) Symbol() string {
	if c.CreateFirst {
		return "+/-"
	}
	return c.Action.Symbol()
}
