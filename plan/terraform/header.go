package terraform

import (
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/lex"
	"github.com/planschool/planschool/plan/model"
)

// header is the comment that announces a resource.
type header struct {
	change         model.Change
	drift, forgets bool
}

// headerWordings is searched in order for what follows the address.
var headerWordings = []struct {
	prefix string
	action model.Action
	reason string

	drift, forgets bool
}{
	{prefix: "will be created", action: model.Create},
	{prefix: "will be updated", action: model.Update},
	{prefix: "will be destroyed", action: model.Delete},
	{prefix: "will be read", action: model.Read},
	{prefix: "will be opened", action: model.Read},
	{prefix: "will be invoked", action: model.Invoke},
	{prefix: "will be imported", action: model.Import},
	{prefix: "will be replaced, as requested", action: model.Replace, reason: "replace_by_request"},
	{prefix: "will be replaced due to changes in replace_triggered_by", action: model.Replace, reason: "replace_by_triggers"},
	{prefix: "will be replaced", action: model.Replace},
	{prefix: "must be replaced, but the existing object will not be destroyed", action: model.Create, forgets: true},
	{prefix: "was deferred", action: model.NoOp},
	{prefix: "must be replaced", action: model.Replace, reason: "replace_because_cannot_update"},
	{prefix: "is tainted", action: model.Replace, reason: "replace_because_tainted"},
	{prefix: "will no longer be managed", action: model.Forget},
	{prefix: "will be removed from", action: model.Forget},
	{prefix: "has moved to ", action: model.Move},
	{prefix: "has changed", action: model.Update, drift: true},
	{prefix: "has been changed", action: model.Update, drift: true},
	{prefix: "has been deleted", action: model.Delete, drift: true},
}

// readHeader reads a line such as "# aws_instance.web will be created".
func readHeader(text string) (h header, ok bool) {
	text, ok = strings.CutPrefix(strings.Trim(text, "@+-!~ "), "# ")
	address, wording, _ := lex.CutUnquoted(strings.TrimLeft(text, " "), " ")
	if !ok || !strings.Contains(address, ".") {
		return h, false
	}
	deposed := ""
	for strings.HasPrefix(wording, "(") { // cdktf adds the construct's path
		var aside string
		aside, wording, _ = strings.Cut(wording, ") ")
		if key, found := strings.CutPrefix(aside, "(deposed object "); found {
			deposed = key
		}
	}
	for _, w := range headerWordings {
		rest, found := strings.CutPrefix(wording, w.prefix)
		if !found {
			continue
		}
		c := model.NewChange(address)
		if w.action == model.Move {
			rest, _, _ = lex.CutUnquoted(rest, " (")
			c = model.NewChange(rest)
			c.MovedFrom = address
		}
		c.Action, c.Reason, c.Deposed, c.Importing = w.action, w.reason, deposed, w.action == model.Import
		return header{change: c, drift: w.drift, forgets: w.forgets}, c.Type != "" && c.Name != ""
	}
	return h, false
}

// headerReasons gives the JSON's action_reason for each bracketed remark.
var headerReasons = []struct{ clue, reason string }{
	{"was moved to", "delete_because_no_move_target"},
	{"is out of range for count", "delete_because_count_index"},
	{"is not in for_each map", "delete_because_each_key"},
	{"(because enabled is false", "delete_because_enabled_false"},
	{"(because resource ", "delete_because_wrong_repetition"},
	{"is not in configuration", "delete_because_no_resource_config"},
	{"(config refers to values not yet known", "read_because_config_unknown"},
	{"(depends on a resource or a module with changes pending", "read_because_dependency_pending"},
	{"(config will be reloaded to verify a check block", "read_because_check_nested"},
}

// readRemark reads a comment between a header and its block.
func (h *header) readRemark(text string) {
	c := &h.change
	text = strings.TrimLeft(text, "# ")
	if from, ok := strings.CutPrefix(text, "(moved from "); ok {
		c.MovedFrom, _, _ = lex.CutUnquoted(strings.TrimSuffix(from, ")"), " (")
		return
	}
	if lex.HasAnyPrefix(text, "(imported from", "(will be imported first", "imported using", "(imported using") {
		c.Importing = true
		return
	}
	for _, r := range headerReasons {
		if !strings.Contains(text, r.clue) {
			continue
		}
		c.Reason = r.reason
		missing, _, _ := lex.CutUnquoted(strings.TrimPrefix(text, "(because "), " is not in configuration")
		if strings.HasPrefix(missing, "module.") && strings.HasPrefix(c.Module, missing) {
			c.Reason = "delete_because_no_module"
		}
		return
	}
}

var blockOpening = lazy.Delayed(`^(resource|data|ephemeral|action) +"([^"]+)" +"([^"]+)" +(\{|\*\*\*)(\}|\*\*\*)?`)

// blockStart is the line that opens a resource's block.
type blockStart struct {
	symbol  string
	action  model.Action
	address string // as far as the line tells it
	empty   bool
	masked  bool // its brace is
}

func readOpening(text string) (o blockStart, ok bool) {
	action, rest := cutSymbol(text)
	if !lex.HasAnyPrefix(rest, "resource ", "data ", "ephemeral ", "action ") {
		return o, false
	}
	m := blockOpening.FindStringSubmatch(rest)
	if m == nil {
		return o, false
	}
	address := strings.TrimPrefix(m[1]+"."+m[2]+"."+m[3], "resource.")
	return blockStart{strings.TrimSpace(text[:len(text)-len(rest)]), action, address, m[5] != "", m[4] != "{"}, true
}

// opens reports whether the block is that of the change which a header announced.
func (o blockStart) opens(c *model.Change) bool {
	return strings.HasSuffix(o.address, c.Type+"."+c.Name)
}
