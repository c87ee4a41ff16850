package hazard

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/planschool/planschool/plan/model"
)

// subject is a change with the rules for its type.
type subject struct {
	*model.Change
	*typeRules
}

// named is a resource as a sentence names it: "database aws_db_instance.prod".
func (s subject) named() string { return s.noun + " " + s.Address }

// edit is one value that changes: an attribute, or a value inside an attribute that holds a document.
type edit struct {
	model.Attribute
	*pathRules
	holder string // the path of the plan's attribute
	key    string // its own name, if it is inside a document
}

// documentRule is an entry of rules/documents.yaml.
type documentRule struct {
	Types, Paths []string
	Pairs        bool   // the path is the value of a block that also has a name
	As           string // what the rules call it, if not by its own name
}

// edits appends what a change alters to the given slice.
func (s subject) edits(all []edit) []edit {
	var unknown map[string]bool
	var pairs [2]leaves
	for i := range s.Attributes {
		a := &s.Attributes[i]
		if a.Action == model.NoOp || s.Action == model.Create && a.After.Text == "" {
			continue
		}
		if a.Action == model.Delete {
			if unknown == nil {
				unknown = unknownPaths(s.Change)
			}
			if unknown[model.FirstStep(a.Path)] {
				continue // a block that becomes unknown is drawn as removed, but may come back the same
			}
		}
		switch at := s.at(a.Path); {
		case at.document == nil || isHidden(a.After) || isHidden(a.Before):
			all = append(all, edit{Attribute: *a, pathRules: at, holder: a.Path})
		case at.document.Pairs && s.addPair(&pairs, i, at.document):
		default:
			root := cmp.Or(at.document.As, a.Path)
			inside := s.compare(documentLeaves(root, a.Path, a.Before.Text), documentLeaves(root, a.Path, a.After.Text))
			all = append(all, inside...)
		}
	}
	return append(all, s.compare(pairs[0], pairs[1])...)
}

func isHidden(v model.Value) bool { return v.Kind == model.Unknown || v.Kind == model.Sensitive }

func unknownPaths(c *model.Change) map[string]bool {
	paths := map[string]bool{}
	for i := range c.Attributes {
		if a := &c.Attributes[i]; a.After.Kind == model.Unknown {
			paths[model.WithoutIndexes(a.Path)] = true
		}
	}
	return paths
}

// leaves are one side's values inside documents, by path.
type leaves map[string]leaf

type leaf struct{ text, holder, key string }

// addPair files the value at index i under the name in its block, on each side that has one.
func (s subject) addPair(pairs *[2]leaves, i int, d *documentRule) (named bool) {
	const mostFields = 6 // between a block's name and its value
	value := &s.Attributes[i]
	block := strings.TrimSuffix(value.Path, ".value")
	for n, side := range []func(*model.Attribute) model.Value{beforeSide, afterSide} {
		for j := i - 1; j >= max(i-mostFields, 0) && side(value).Text != ""; j-- {
			if name := &s.Attributes[j]; name.Path == block+".name" && side(name).Text != "" {
				if pairs[n] == nil {
					pairs[n] = leaves{}
				}
				pairs[n][cmp.Or(d.As, model.WithoutIndexes(block))+"."+side(name).Text] = leaf{text: side(value).Text, holder: value.Path}
				named = true
				break
			}
		}
	}
	return named
}

// documentLeaves reads JSON or YAML. Each line of any other text is a leaf called "line".
func documentLeaves(root, holder, text string) leaves {
	const longest, deepest = 256 << 10, 16
	found := leaves{}
	var walk func(path, key string, node *yaml.Node, depth int)
	walk = func(path, key string, node *yaml.Node, depth int) {
		switch {
		case depth > deepest:
			found[path] = leaf{fmt.Sprint("nested at line ", node.Line), holder, key}
		case node.Kind == yaml.MappingNode:
			for i := 0; i+1 < len(node.Content); i += 2 {
				name := node.Content[i].Value
				walk(string(model.AppendKey([]byte(path), name[:min(len(name), 64)])), name, node.Content[i+1], depth+1)
			}
		case node.Kind == yaml.SequenceNode:
			for i, item := range node.Content {
				walk(fmt.Sprintf("%s[%d]", path, i), key, item, depth+1)
			}
		case node.Tag != "!!null":
			found[path] = leaf{node.Value, holder, key}
		}
	}
	var document yaml.Node
	if len(text) <= longest && !strings.Contains(text, "\n---") && yaml.Unmarshal([]byte(text), &document) == nil &&
		len(document.Content) == 1 && document.Content[0].Kind != yaml.ScalarNode {
		walk(root, "", document.Content[0], 0)
		return found
	}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line != "" {
			found[fmt.Sprintf("%s.line[%d]", root, i)] = leaf{line, holder, ""}
		}
	}
	return found
}

func (s subject) compare(before, after leaves) (edits []edit) {
	if len(before)+len(after) == 0 {
		return nil
	}
	paths := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		old, had := before[path]
		now, has := after[path]
		if had && has && old.text == now.text {
			continue
		}
		a := model.Attribute{Path: path, Action: model.Update, Before: model.Value{Kind: model.String, Text: old.text}, After: model.Value{Kind: model.String, Text: now.text}}
		if !had {
			a.Action, a.Before = model.Create, model.Value{}
		} else if !has {
			a.Action, a.After = model.Delete, model.Value{}
		}
		edits = append(edits, edit{a, s.at(model.WithoutIndexes(path)), cmp.Or(now.holder, old.holder), cmp.Or(now.key, old.key)})
	}
	return edits
}

func beforeSide(a *model.Attribute) model.Value { return a.Before }

func afterSide(a *model.Attribute) model.Value { return a.After }

// shown is the value that an attribute ends with, or the one that it had if it goes.
func shown(a model.Attribute) model.Value {
	if a.Action == model.Delete {
		return a.Before
	}
	return a.After
}

// attributeAt returns c's attribute at path, or an empty one where the plan does not show it.
func attributeAt(c *model.Change, path string) model.Attribute {
	for i := range c.Attributes {
		if c.Attributes[i].Path == path {
			return c.Attributes[i]
		}
	}
	return model.Attribute{Action: model.NoOp}
}

// keepsAny reports an unchanged value at a path.
func (s subject) keepsAny(shape string) bool {
	return slices.ContainsFunc(s.Attributes, func(a model.Attribute) bool {
		return a.Action == model.NoOp && !a.After.IsBlank() && s.at(a.Path).shape == shape
	})
}
