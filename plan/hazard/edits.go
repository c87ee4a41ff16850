package hazard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/planschool/planschool/plan/model"
)

// subject is a change with the rules for its type.
type subject struct {
	*model.Change
	*typeRules
}

// named is a resource as a sentence names it: "database aws_db_instance.prod".
func (s subject) named() string { return s.noun + " " + s.Address }

// shapes spells each attribute's path as the rules do. They ask about one change many times running.
func (s subject) shapes() []string {
	if s.lastChange != s.Change {
		s.lastChange, s.lastShapes = s.Change, s.lastShapes[:0]
		for i := range s.Attributes {
			s.lastShapes = append(s.lastShapes, s.at(s.Attributes[i].Path).shape)
		}
	}
	return s.lastShapes
}

// edit is one value that changes: an attribute, or a value inside an attribute that holds a document.
type edit struct {
	model.Attribute
	*pathRules
	holder string // the path of the plan's attribute
	key    string // its own name, if it is inside a document
}

// edits appends what a change alters to the given slice.
func (s subject) edits(all []edit) []edit {
	var unknown map[string]bool
	var pairs [2]leaves
	all = slices.Grow(all, len(s.Attributes))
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
			root, read := cmp.Or(at.document.As, a.Path), documentLeaves
			if at.document.Vault {
				read = vaultLeaves
			}
			all = append(all, s.compare(read(root, a.Path, a.Before.Text), read(root, a.Path, a.After.Text))...)
			if a.Action == model.Delete {
				all = append(all, edit{Attribute: *a, pathRules: at, holder: a.Path})
			}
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

// keepsBlockOf reports whether the outermost block around a path is still there afterwards.
func (s subject) keepsBlockOf(path string) bool {
	block, _, _ := strings.Cut(path, ".")
	return slices.ContainsFunc(s.Attributes, func(a model.Attribute) bool { return a.Action != model.Delete && strings.HasPrefix(a.Path, block+".") })
}
