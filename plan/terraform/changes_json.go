package terraform

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-faster/jx"

	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform/internal/jsontree"
)

var errNoActions = errors.New("this JSON lists resource changes without an address or actions, so something has altered it: " + refusal.MakePlan)

// readChanges reads resource_changes or resource_drift. It refuses a list in which nothing has the shape of an entry.
func (doc *jsonDocument) readChanges(d *jx.Decoder, into *[]model.Change) error {
	if d.Next() != jx.Array {
		return plainError{errNoActions}
	}
	listed, shaped := false, false
	err := doc.parser.Each(d, func(resource *jsontree.Node) {
		listed, shaped = true, shaped || resource.Get("address").Is(jx.String) && resource.Get("change").Get("actions").Is(jx.Array)
		doc.readChange(resource, into)
	})
	if err == nil && listed && !shaped {
		return plainError{errNoActions}
	}
	return err
}

func (doc *jsonDocument) readChange(resource *jsontree.Node, into *[]model.Change) {
	change := resource.Get("change")
	EntryKeys.noteUnknown(resource, &doc.unread)
	ChangeKeys.noteUnknown(change, &doc.unread)
	c, actions := model.NewChange(resource.Get("address").String()), actionsOf(change)
	c.Deposed = resource.Get("deposed").String()
	c.Reason = resource.Get("action_reason").String()
	c.Importing = !change.Get("importing").IsNull()
	if from := resource.Get("previous_address").String(); from != c.Address {
		c.MovedFrom = from
	}
	if actions == "delete" && resource.Get("mode").String() == "data" {
		return // the tool neither shows nor counts a data source leaving the state
	}
	if setAction(&c, actions, &doc.unread); c.Action != model.NoOp {
		c.Attributes = doc.differ.resource(change, c.Action)
		*into = appendChange(*into, c, strings.Contains(actions, "forget"))
	}
}

func (doc *jsonDocument) readInvocation(invocation *jsontree.Node) {
	address, cause := invocation.Get("address").String(), invocation.Get("lifecycle_action_trigger")
	if address == "" {
		doc.unread.Add("an action without an address")
		return
	}
	c := triggerOn(cause.Get("triggering_resource_address").String(), cause.Get("action_trigger_event").String()).invoke(address)
	c.Attributes = doc.differ.settings(invocation)
	doc.invocations = append(doc.invocations, c)
}

// setAction reads the JSON's list of actions, joined by commas. What it cannot read becomes a NoOp, and is added to parts.
func setAction(c *model.Change, actions string, parts *unread.Parts) {
	c.Action = model.NoOp
	if c.Address == "" {
		parts.Add("an entry without an address")
		return
	}
	switch actions {
	case "create", "update", "delete", "read", "forget":
		c.Action = model.Action(actions)
	case "delete,create", "create,delete":
		c.Action, c.CreateFirst = model.Replace, actions == "create,delete"
	case "forget,create", "create,forget":
		c.Action = model.Create
	case "open": // an ephemeral resource, which is never stored
		c.Action = model.Read
	case "no-op":
		c.Action = restingAction(c)
	case "":
		parts.Add(c.Address + ", which has no action")
	default:
		parts.Add(fmt.Sprintf("the action %.60q of %s", actions, c.Address))
	}
}

// restingAction is the action of a resource whose object stays as it is.
func restingAction(c *model.Change) model.Action {
	switch {
	case c.Importing:
		return model.Import
	case c.MovedFrom != "":
		return model.Move
	}
	return model.NoOp
}

// appendChange lists a replacement that forgets the old object as a forget and
// a create, since Replace would say that something is destroyed.
func appendChange(changes []model.Change, c model.Change, forgets bool) []model.Change {
	if forgets && c.Action == model.Create {
		old := model.NewChange(c.Address)
		old.Action, old.FirstLine, old.LastLine = model.Forget, c.FirstLine, c.LastLine
		changes = append(changes, old)
	}
	return append(changes, c)
}
