package terraform

import (
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// Terraform's actions, such as stopping a server, are run and not stored. Each time that one is invoked is a change.

// trigger is the change to a resource that invokes an action. An action that -invoke names has none.
type trigger struct {
	address string
	first   bool // the action runs before the change
}

// triggerOn reads an event such as BeforeCreate.
func triggerOn(address, event string) trigger {
	return trigger{address, strings.HasPrefix(strings.ToLower(event), "before")}
}

func (t trigger) invoke(address string) model.Change {
	c := model.NewChange(address)
	c.Action, c.TriggeredBy, c.RunsFirst = model.Invoke, t.address, t.first
	return c
}

// invokeHere is invoke for a block without its address. An action is in the module of the resource that triggers it.
func (t trigger) invokeHere(short string) model.Change {
	if module := model.NewChange(t.address).Module; module != "" {
		short = module + "." + short
	}
	return t.invoke(short)
}

// actionsHeading opens the list of a resource's actions, below its block.
const actionsHeading = "# Actions to be invoked "

// readActionsHeading reads that line, or the address that some versions print above each block of the list.
func (r *textReader) readActionsHeading(line *model.Line, text string, number int) bool {
	if when, ok := strings.CutPrefix(text, actionsHeading); ok {
		r.endBlock()
		t := triggerOn(r.lastResource, when)
		r.trigger = &t
		return true
	}
	address, ok := strings.CutPrefix(text, "# ")
	if !ok || r.trigger == nil || !strings.HasPrefix(strings.TrimPrefix(address, model.NewChange(address).Module+"."), "action.") {
		return false
	}
	r.startBlock(header{change: r.trigger.invoke(address)}, number)
	line.Role, line.Action = model.HeaderLine, model.Invoke
	return true
}

// asSettings makes what an action's config block holds its own attributes, as the JSON has them.
func asSettings(root *entry) {
	if len(root.kids) == 1 && root.kids[0].key == "config" {
		root.kids = root.kids[0].kids
	}
	root.action = model.Create
}
