package terraform

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-faster/jx"

	"github.com/planschool/planschool/plan/internal/budget"
	"github.com/planschool/planschool/plan/internal/halt"
	"github.com/planschool/planschool/plan/internal/refusal"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/model"
	"github.com/planschool/planschool/plan/terraform/internal/jsontree"
)

// plainError is an error found while decoding that is already in plain words.
type plainError struct{ error }

// versionError refuses a plan's format_version, and with it the whole file: the plans beside it would seem to be all.
type versionError string

func (v versionError) Error() string {
	return fmt.Sprintf("this plan's JSON has format version %.20q, and only 0.x and 1.x are known: use the output of `terraform show -no-color tfplan`", string(v))
}

// ReadJSON reads a file of JSON documents, or one array of them. Unless
// whole is true, the file is something else, such as a log that starts with JSON.
func ReadJSON(text []byte, stop halt.Signal) (plans []*model.Plan, whole bool, err error) {
	text = bytes.TrimSpace(text)
	if !bytes.HasPrefix(text, []byte("{")) && !bytes.HasPrefix(text, []byte("[")) {
		return nil, false, nil
	}
	limit := budget.New(len(text), stop)
	other := refusal.ErrOtherJSON
	document := func(d *jx.Decoder) error {
		if d.Next() != jx.Object {
			return d.Skip()
		}
		doc, err := readJSONDocument(d, limit)
		if err != nil {
			return err
		}
		if doc.keys["@level"] || doc.keys["msg"] {
			return errors.New("a log with one JSON object a line")
		}
		if p, err := doc.finish(); errors.As(err, new(versionError)) {
			return plainError{err}
		} else if err != nil {
			other = err
		} else {
			plans = append(plans, p)
		}
		return nil
	}
	d := jx.DecodeBytes(text)
	for err == nil && d.Next() != jx.Invalid {
		if d.Next() == jx.Array {
			err = d.Arr(document)
		} else {
			err = document(d)
		}
	}
	switch {
	case err != nil:
		err = plainJSONError(err)
		return nil, !errors.Is(err, refusal.ErrBrokenJSON), err
	case !errors.Is(d.Skip(), io.EOF):
		return nil, false, nil
	case len(plans) == 0:
		return nil, true, other
	}
	return plans, true, nil
}

func plainJSONError(err error) error {
	if r, ok := errors.AsType[plainError](err); ok {
		return r.error
	}
	if errors.Is(err, jsontree.ErrTooDeep) {
		return budget.ErrTooDeep
	}
	if errors.Is(err, jsontree.ErrTooMany) {
		return budget.ErrTooDense
	}
	for next := err; next != nil; next = errors.Unwrap(next) {
		err = next
	}
	if strings.HasPrefix(err.Error(), "depth") { // jx does not export its own limit's error
		return budget.ErrTooDeep
	}
	return refusal.ErrBrokenJSON
}

// jsonDocument gathers one top-level object, whose keys may come in any order.
type jsonDocument struct {
	plan   model.Plan
	keys   map[string]bool // those with a value other than null
	parser jsontree.Parser
	differ jsonDiffer
	unread unread.Parts

	invocations []model.Change // listed after the resources, wherever their key stands

	version                        string
	errored, applyable, incomplete bool
	notApplyable, outputsChange    bool
}

func readJSONDocument(d *jx.Decoder, limit *budget.Budget) (*jsonDocument, error) {
	doc := &jsonDocument{
		plan:   model.Plan{Format: JSON},
		keys:   map[string]bool{},
		parser: jsontree.Parser{MaxDepth: budget.MaxDepth, MaxValues: limit.Room(), Halt: limit.Halt()},
		differ: jsonDiffer{budget: limit},
	}
	err := d.Obj(func(d *jx.Decoder, key string) error {
		if d.Next() == jx.Null {
			return d.Null()
		}
		doc.keys[key] = true
		switch key {
		case "resource_changes":
			return doc.readChanges(d, &doc.plan.Changes)
		case "resource_drift":
			return doc.readChanges(d, &doc.plan.Drift)
		case "format_version", "errored", "applyable", "complete", "output_changes", "deferred_changes", "action_invocations", "deferred_action_invocations":
			value, err := doc.parser.Parse(d)
			if err == nil {
				doc.readField(key, value)
			}
			return err
		}
		if PlanKeys[key] {
			return d.Skip()
		}
		return doc.readUnknown(d, key)
	})
	if limit.Spent() {
		err = plainError{budget.ErrTooDense}
	}
	return doc, err
}

func (doc *jsonDocument) readUnknown(d *jx.Decoder, key string) error {
	raw, err := d.Raw()
	if err != nil {
		return err
	}
	// A value that is too large to look into could hold anything.
	if value, err := doc.parser.Parse(jx.DecodeBytes(raw)); err != nil || hides(key, value.Value()) {
		doc.unread.Add(unknownKey(key))
	}
	return nil
}

// fieldTypes holds the type of each key that would otherwise read as empty.
var fieldTypes = map[string]jx.Type{
	"errored": jx.Bool, "output_changes": jx.Object, "deferred_changes": jx.Array, "action_invocations": jx.Array, "deferred_action_invocations": jx.Array,
}

func (doc *jsonDocument) readField(key string, value *jsontree.Node) {
	if want, ok := fieldTypes[key]; ok && !value.Is(want) {
		doc.unread.Add(unknownKey(key))
	}
	switch key {
	case "format_version":
		doc.version = value.String()
	case "errored":
		doc.errored = value.IsTrue()
	case "applyable":
		doc.applyable, doc.notApplyable = value.IsTrue(), !value.IsTrue()
	case "complete":
		doc.incomplete = !value.IsTrue()
	case "action_invocations":
		for _, invocation := range value.Items() {
			doc.readInvocation(&invocation)
		}
	case "deferred_changes", "deferred_action_invocations":
		if n := len(value.Items()); n > 0 {
			doc.plan.AddNotice(model.Unchecked, 0, fmt.Sprintf("The tool put off %d of its changes until a later plan.", n))
		}
	case "output_changes":
		for _, output := range value.Members() {
			if actionsOf(&output) != "no-op" {
				doc.outputsChange = true
				doc.plan.Outputs = append(doc.plan.Outputs, doc.differ.output(&output)...)
			}
		}
	}
}

func actionsOf(change *jsontree.Node) string {
	var words []string
	for _, action := range change.Get("actions").Items() {
		words = append(words, action.String())
	}
	return strings.Join(words, ",")
}

// finish returns the plan, or says what else the document is.
func (doc *jsonDocument) finish() (*model.Plan, error) {
	if err := doc.refuse(); err != nil {
		return nil, err
	}
	p := new(doc.plan) // a pointer into doc would keep its parser's trees in memory
	p.Changes = append(p.Changes, doc.invocations...)
	p.Counts = model.CountChanges(p.Changes)
	switch {
	case doc.errored:
		p.AddNotice(model.ToolError, 0, "Planning stopped with an error, so this plan is partial and cannot be applied.")
	case doc.incomplete && len(p.Notices) == 0:
		p.AddNotice(model.Targeted, 0, "The tool marks this plan as incomplete, as it does with -target: other changes may be waiting.")
	}
	refreshOnly := len(p.Drift) > 0 && !doc.keys["resource_changes"] && !doc.notApplyable
	settleStatus(p, doc.errored, !refreshOnly && !doc.outputsChange && !doc.applyable)
	doc.unread.Report(p)
	return p, nil
}

func (doc *jsonDocument) refuse() error {
	has := doc.keys
	major, _, _ := strings.Cut(doc.version, ".")
	switch {
	case has["resource_changes"], doc.version != "" && (has["planned_values"] || has["output_changes"] || has["resource_drift"] || has["action_invocations"] || has["deferred_changes"] || doc.errored):
		if major != "" && major != "0" && major != "1" {
			return versionError(doc.version)
		}
		return nil
	case has["encrypted_data"]:
		return errors.New("this is an encrypted OpenTofu plan or state file: run `tofu show -json FILE > plan.json` on a saved plan")
	case has["lineage"], has["serial"], has["terraform_version"] && has["resources"], doc.version != "" && (has["values"] || len(has) == 1):
		return refusal.ErrState
	case has["valid"] && has["diagnostics"]:
		return refusal.NotAPlan("the output of `terraform validate`")
	case has["provider_schemas"]:
		return refusal.NotAPlan("a provider's schema")
	case has["resource"], has["terraform"], has["provider"]:
		return refusal.NotAPlan("Terraform source code in JSON")
	case has["plays"]:
		return refusal.ErrAnsibleCallback
	}
	return refusal.ErrOtherJSON
}
