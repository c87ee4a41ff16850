package grader

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/planschool/planschool/grader/internal/danger"
	"github.com/planschool/planschool/grader/internal/hclcode"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/model"
)

// settingEdit wants something of one argument.
type settingEdit struct {
	In  string `yaml:"in"`
	Set string `yaml:"set"`

	To       wantedValue `yaml:"to"`
	Holds    string      `yaml:"holds"`
	Within   string      `yaml:"within"`
	Absent   bool        `yaml:"absent"`
	Restored bool        `yaml:"restored"`
	Free     bool        `yaml:"free"`

	Label string `yaml:"label"`
	Hint  string `yaml:"hint"`
	Why   string `yaml:"why"`

	blocks []string // the path to the block that holds the argument
	name   string
	code   string        // a value that will do; empty if it must be absent
	given  hclcode.Value // the starter's
	want   hclcode.Value
	limit  netip.Prefix
}

func (e *settingEdit) prepare(starter *hclcode.Block, before *plan.Plan) (err error) {
	path := strings.Split(e.Set, ".")
	e.blocks, e.name = append([]string{e.In}, path[:len(path)-1]...), path[len(path)-1]
	demands := []bool{e.To.node != nil, e.Holds != "", e.Within != "", e.Absent, e.Restored, e.Free}
	switch owners := starter.Find(e.In); {
	case len(owners) != 1:
		return fmt.Errorf("`in` must name one block of the starter, as in aws_instance.web, var.password or output.url; %q does not", e.In)
	case e.name == "" || len(path) > 1 && owners[0].Values[path[0]].Line > 0:
		return errors.New("`set` must name an argument, after any blocks that hold it, as in lifecycle.prevent_destroy")
	case len(slices.DeleteFunc(demands, func(given bool) bool { return !given })) != 1:
		return errors.New("give exactly one of to, holds, within, absent, restored and free")
	}
	if holders := starter.Descend(e.blocks); len(holders) > 0 {
		e.given = holders[0].Values[e.name]
	}
	if e.code, err = e.modelValue(before); err != nil || e.code == "" {
		return err
	}
	var ok bool
	if e.want, ok = hclcode.ParseValue(e.code); !ok {
		return fmt.Errorf("%s is no value in HCL", e.code)
	}
	return nil
}

func (e *settingEdit) modelValue(before *plan.Plan) (code string, err error) {
	switch {
	case e.To.node != nil:
		return e.To.code(e.given)
	case e.Holds != "":
		var items []string
		for _, item := range e.given.Items {
			items = append(items, item.Canonical)
		}
		if e.name == "ignore_changes" {
			return "[" + strings.Join(append(items, e.Holds), ", ") + "]", nil
		}
		return "[" + strings.Join(append(items, strconv.Quote(e.Holds)), ", ") + "]", nil
	case e.Within != "":
		if e.limit, err = netip.ParsePrefix(e.Within); err != nil {
			return "", errors.New("give `within` as a range, such as 10.0.0.0/16")
		}
		if code = strconv.Quote(e.limit.Masked().String()); e.given.Kind != hclcode.Literal {
			code = "[" + code + "]"
		}
	case e.Restored:
		return e.oldValue(before)
	}
	return code, nil
}

func (e *settingEdit) oldValue(before *plan.Plan) (string, error) {
	if before == nil {
		return "", errors.New("`restored` takes the old value from a plan, so name a dataset")
	}
	for _, change := range before.Changes {
		for _, a := range change.Attributes {
			if !danger.Covers(e.In, change.Address) || a.Action == model.NoOp || words.WithoutKeys(a.Path) != e.Set || strings.HasSuffix(a.Path, "]") {
				continue
			}
			switch a.Before.Kind {
			case model.String:
				return strconv.Quote(a.Before.Text), nil
			case model.Literal:
				return a.Before.Text, nil
			case model.Absent, model.Null:
				return "", nil
			}
		}
	}
	return "", fmt.Errorf("the plan shows no single old value for %s on %s; give it with `to`", e.Set, e.In)
}

func (e *settingEdit) check(file *hclcode.Block) Check {
	if e.Free {
		return Check{}
	}
	check := Check{Label: cmp.Or(e.Label, fmt.Sprintf("`%s` is mended", e.In)), Feedback: e.flaw(file)}
	if check.Passed = check.Feedback == ""; check.Passed {
		check.Feedback = cmp.Or(e.Why, fmt.Sprintf("`%s` is as it should be.", e.Set))
	}
	return check
}

// flaw says what is still wrong, or returns "".
func (e *settingEdit) flaw(file *hclcode.Block) string {
	owners := file.Find(e.In)
	if len(owners) == 0 {
		return fmt.Sprintf("`%s` is gone from the code. Mend it where it stands.", e.In)
	}
	if lifecycles := owners[0].Find("lifecycle"); len(lifecycles) > 1 {
		return fmt.Sprintf("Line %d opens a second `lifecycle` block, and Terraform allows one. Put the settings together.", lifecycles[1].Line)
	}
	holders := file.Descend(e.blocks)
	if len(holders) == 0 {
		holders = []*hclcode.Block{{}}
	}
	for _, holder := range holders {
		value, set := holder.Values[e.name]
		dependsOnNothing := e.name == "depends_on" && value.Kind == hclcode.List && len(value.Items) == 0
		set = set && value.Canonical != "null" && !dependsOnNothing
		flaw := ""
		switch {
		case !set && e.code != "" && e.code != "null":
			flaw = e.missing(owners[0])
		case !set:
		case e.code == "":
			flaw = cmp.Or(e.Hint, "It still sets something that this change should leave out. Hold each argument against the plan.")
		case e.Holds != "":
			flaw = e.listFlaw(value)
		case e.Within != "":
			flaw = e.rangeFlaw(value)
		case value.Canonical != e.want.Canonical && !e.To.isNumber(value, e.given):
			flaw = fmt.Sprintf("On line %d, `%s` does not have the value that it needs. %s", value.Line, e.name, e.Hint)
		}
		if flaw != "" {
			return strings.TrimSpace(flaw)
		}
	}
	return ""
}

func (e *settingEdit) missing(owner *hclcode.Block) string {
	if value, ok := owner.Values[e.name]; ok && len(e.blocks) > 1 {
		return fmt.Sprintf("On line %d, `%s` is the right setting, but it belongs in a `%s` block.", value.Line, e.name, e.blocks[len(e.blocks)-1])
	}
	if value, ok := owner.Values["lifecycle"]; ok {
		return fmt.Sprintf("On line %d, `lifecycle` is a block, so it takes no `=`.", value.Line)
	}
	for _, inner := range owner.Blocks {
		if value, ok := inner.Values[e.name]; ok && len(e.blocks) == 1 {
			return fmt.Sprintf("On line %d, `%s` is the right setting, but it belongs to `%s` itself, outside `%s`.", value.Line, e.name, e.In, inner.Type)
		}
	}
	return cmp.Or(e.Hint, "It does not yet have the setting that this needs.")
}

func (e *settingEdit) listFlaw(value hclcode.Value) string {
	if value.Text == "all" {
		return fmt.Sprintf("On line %d, `all` hides every later edit to this resource too. List only what needs it.", value.Line)
	}
	if value.Kind != hclcode.List {
		return fmt.Sprintf("On line %d, `%s` takes a list in square brackets.", value.Line, e.name)
	}
	// tags["team"] and tags.team are one thing.
	spell := func(v hclcode.Value) string {
		return strings.NewReplacer(`["`, ".", `"]`, "").Replace(cmp.Or(v.Text, v.Canonical))
	}
	lacks := func(list []hclcode.Value) func(hclcode.Value) bool {
		return func(item hclcode.Value) bool {
			return !slices.ContainsFunc(list, func(other hclcode.Value) bool { return spell(other) == spell(item) })
		}
	}
	if i := slices.IndexFunc(value.Items, lacks(e.want.Items)); i >= 0 {
		return fmt.Sprintf("On line %d, `%s` lists `%s`, which does not belong there. %s", value.Line, e.name, spell(value.Items[i]), e.Hint)
	}
	if slices.ContainsFunc(e.want.Items, lacks(value.Items)) {
		return fmt.Sprintf("On line %d, `%s` leaves out something that it needs. %s", value.Line, e.name, e.Hint)
	}
	return ""
}

func (e *settingEdit) rangeFlaw(value hclcode.Value) string {
	ranges := value.Items
	if e.want.Kind == hclcode.Literal {
		ranges = []hclcode.Value{value}
	}
	if len(ranges) == 0 {
		return fmt.Sprintf("On line %d, `%s` needs a list with at least one range in it, or nobody gets in.", value.Line, e.name)
	}
	for _, item := range ranges {
		switch prefix, err := netip.ParsePrefix(item.Text); {
		case err != nil:
			return fmt.Sprintf("On line %d, write each range out in quotes, as an address and a length such as `\"192.0.2.0/24\"`.", item.Line)
		case prefix.Bits() < e.limit.Bits() || !e.limit.Contains(prefix.Addr()):
			return fmt.Sprintf("On line %d, `%s` lets in addresses that have no business here. %s", item.Line, item.Text, e.Hint)
		case prefix != prefix.Masked():
			return fmt.Sprintf("On line %d, `%s` does not start where its range does. That range is written `%s`.", item.Line, item.Text, prefix.Masked())
		}
	}
	return ""
}

func (e *settingEdit) strip(file *hclcode.Block) {
	for _, holder := range file.Descend(e.blocks) {
		delete(holder.Values, e.name)
	}
	// A block that held nothing else came with the setting.
	for depth := len(e.blocks) - 1; depth > 0; depth-- {
		for _, outer := range file.Descend(e.blocks[:depth]) {
			outer.Remove(slices.DeleteFunc(outer.Find(e.blocks[depth]), func(b *hclcode.Block) bool { return len(b.Values)+len(b.Blocks) > 0 })...)
		}
	}
}

func (e *settingEdit) write(file *hclwrite.Body) {
	if !e.Free {
		e.writeAt(file, e.blocks)
	}
}

func (e *settingEdit) writeAt(body *hclwrite.Body, path []string) {
	switch {
	case len(path) == 0 && e.code == "":
		body.RemoveAttribute(e.name)
	case len(path) == 0:
		body.SetAttributeRaw(e.name, rawCode(e.code))
	default:
		if writableBlock(body, path[0]) == nil && e.code != "" {
			body.AppendNewline()
			body.AppendNewBlock(path[0], nil)
		}
		for _, block := range body.Blocks() {
			if hclcode.Address(block.Type(), block.Labels()) == path[0] {
				e.writeAt(block.Body(), path[1:])
			}
		}
	}
}
