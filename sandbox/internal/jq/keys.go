package jq

import (
	"github.com/itchyny/gojq"
	lazy "go.podman.io/storage/pkg/regexp"
)

// keysUsed reports which top-level keys of a document a program could notice,
// so that the others, which are most of a plan, need not be decoded.
//
// It follows the document through the program. Whatever it does not recognise
// as taking one key by name is taken to need them all.
func keysUsed(query *gojq.Query) func(key string) bool {
	u := usage{keys: map[string]bool{}, defined: map[string]bool{}}
	u.all = inputCall.MatchString(query.String())
	u.consume(query)
	return func(key string) bool { return u.all || u.keys[key] }
}

type usage struct {
	keys    map[string]bool
	all     bool
	defined map[string]bool // the program's own functions
}

var inputCall = lazy.Delayed(`\binputs?\b`)

// consume follows the document into queries whose results are then looked at whole.
func (u *usage) consume(queries ...*gojq.Query) {
	for _, query := range queries {
		if query != nil && u.follow(query) {
			u.all = true
		}
	}
}

// follow notes what a query reads of the document, and reports whether the
// document itself may be among its results.
func (u *usage) follow(query *gojq.Query) bool {
	for _, function := range query.FuncDefs {
		u.defined[function.Name] = true
	}
	switch {
	case u.all:
	case query.Term != nil:
		return u.followTerm(query.Term)
	case len(query.Patterns) > 0: // left as $x | right
		u.consume(query.Left)
		u.bind(query.Patterns...)
		return u.follow(query.Right)
	case query.Op == gojq.OpPipe:
		return u.follow(query.Left) && u.follow(query.Right)
	default:
		switch query.Op {
		case gojq.OpComma, gojq.OpAlt, gojq.OpAnd, gojq.OpOr, gojq.OpAdd, gojq.OpSub, gojq.OpMul, gojq.OpDiv, gojq.OpMod,
			gojq.OpEq, gojq.OpNe, gojq.OpGt, gojq.OpLt, gojq.OpGe, gojq.OpLe:
			u.consume(query.Left, query.Right)
		default: // an assignment, or an empty program
			u.all = true
		}
	}
	return false
}

// bind gives up on patterns that take a value apart, since they may hold queries.
func (u *usage) bind(patterns ...*gojq.Pattern) {
	for _, pattern := range patterns {
		u.all = u.all || pattern.Name == ""
	}
}

func (u *usage) followTerm(term *gojq.Term) bool {
	document := false
	switch term.Type {
	case gojq.TermTypeNull, gojq.TermTypeTrue, gojq.TermTypeFalse, gojq.TermTypeNumber:
	case gojq.TermTypeIdentity:
		document = true
	case gojq.TermTypeIndex:
		u.index(term.Index, true)
	case gojq.TermTypeQuery:
		document = u.follow(term.Query)
	case gojq.TermTypeFunc:
		document = u.followCall(term.Func)
	case gojq.TermTypeString:
		u.consume(term.Str.Queries...)
	case gojq.TermTypeArray:
		u.consume(term.Array.Query)
	case gojq.TermTypeObject:
		for _, pair := range term.Object.KeyVals {
			u.all = u.all || pair.KeyString != nil && (pair.Val == nil || len(pair.KeyString.Queries) > 0)
			u.keys[pair.Key] = u.keys[pair.Key] || pair.Val == nil // {key} is {key: .key}
			u.consume(pair.KeyQuery, pair.Val)
		}
	case gojq.TermTypeReduce: // its update sees the running value, and not the document
		u.consume(term.Reduce.Query, term.Reduce.Start)
		u.bind(term.Reduce.Patterns...)
	default:
		u.all = true
	}
	for _, suffix := range term.SuffixList {
		switch {
		case suffix.Index != nil:
			u.index(suffix.Index, document)
			document = false
		case suffix.Iter && document:
			u.all = true
		}
	}
	return document
}

func (u *usage) index(index *gojq.Index, ofDocument bool) {
	if ofDocument {
		u.keys[index.Name] = true
		u.all = u.all || index.Name == ""
	}
	if index.Str != nil {
		u.consume(index.Str.Queries...)
	}
	u.consume(index.Start, index.End)
}

func (u *usage) followCall(call *gojq.Func) bool {
	switch {
	case u.defined[call.Name]:
		u.all = true
	case call.Name == "select":
		u.consume(call.Args...)
		return true
	case call.Name != "input_filename" && call.Name != "empty" && call.Name[0] != '$':
		u.all = true
	}
	return false
}
