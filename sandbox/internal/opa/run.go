// Package opa evaluates a Rego policy as `conftest test` does.
package opa

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/print"

	"github.com/planschool/planschool/sandbox/internal/rawjson"
	"github.com/planschool/planschool/sandbox/internal/wire"
)

var ruleName = lazy.Delayed(`^(deny|violation|warn)(_[a-zA-Z0-9]+)*$`)

// levelOf is "deny" or "warn" for a rule that conftest reports, and otherwise empty.
func levelOf(rule string) string {
	switch {
	case !ruleName.MatchString(rule):
		return ""
	case strings.HasPrefix(rule, "warn"):
		return "warn"
	}
	return "deny"
}

func nameOf(rule *ast.Rule) string { return rule.Head.Ref()[0].Value.String() }

// checkedRules gives the first line of each rule that conftest reports, by name.
func checkedRules(module *ast.Module) map[string]int {
	lines := map[string]int{}
	for _, rule := range slices.Backward(module.Rules) {
		if levelOf(nameOf(rule)) != "" {
			lines[nameOf(rule)] = rule.Location.Row
		}
	}
	return lines
}

// Run evaluates the request's policy with each document as its input.
func Run(ctx context.Context, request wire.Request, out *wire.Writer) error {
	compiler, err := compile(request.Code)
	if err != nil {
		return err
	}
	module := compiler.Modules[fileName]
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	e := &evaluation{compiler: compiler, module: module, cancel: topdown.NewCancel(), out: out, stop: stop}
	context.AfterFunc(ctx, e.cancel.Cancel)

	want := keysUsed(module)
	for _, document := range request.Documents {
		input, err := ast.InterfaceToValue(rawjson.Decode(document.JSON, want))
		if err != nil {
			return err
		}
		report, err := e.report(ctx, ast.NewTerm(input))
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		failure, _ := errors.AsType[*wire.Failure](err)
		if err != nil && failure == nil {
			return err
		}
		out.Return(report, failure)
	}
	return nil
}

// keysUsed reports which top-level keys of its input a compiled policy could
// notice, so that the others, which are most of a plan, need not be decoded.
func keysUsed(module *ast.Module) func(key string) bool {
	keys, all := map[string]bool{}, false
	ast.WalkRefs(module, func(ref ast.Ref) bool {
		if ref.HasPrefix(ast.InputRootRef) {
			key, named := ref[min(1, len(ref)-1)].Value.(ast.String)
			keys[string(key)], all = true, all || !named
		}
		return false
	})
	return func(key string) bool { return all || keys[key] }
}

type evaluation struct {
	compiler *ast.Compiler
	module   *ast.Module
	cancel   topdown.Cancel
	out      *wire.Writer
	stop     context.CancelCauseFunc
}

// Print shows what the policy's print calls write.
func (e *evaluation) Print(_ print.Context, message string) error {
	if err := e.out.Text(message + "\n"); err != nil {
		e.stop(err)
	}
	return nil
}

func (e *evaluation) report(ctx context.Context, input *ast.Term) ([]byte, error) {
	excepted, err := e.values(ctx, input, "data.main.exception[_][_]")
	if err != nil {
		return nil, err
	}
	report := map[string][]string{"deny": {}, "warn": {}}
	lines := checkedRules(e.module)
	for _, rule := range slices.Sorted(maps.Keys(lines)) {
		if _, suffix, _ := strings.Cut(rule, "_"); slices.Contains(excepted, any(suffix)) {
			continue
		}
		values, err := e.values(ctx, input, "data.main."+rule)
		if err != nil {
			return nil, err
		}
		for _, value := range values {
			messages, failure := messagesOf(rule, value)
			if failure != nil {
				return nil, failure.At(lines[rule])
			}
			report[levelOf(rule)] = append(report[levelOf(rule)], messages...)
		}
	}
	return json.Marshal(report)
}

// values evaluates a reference. There are none if it is undefined.
func (e *evaluation) values(ctx context.Context, input *ast.Term, ref string) ([]any, error) {
	store := inmem.New() // empty, since a policy has no data besides its input
	transaction, err := store.NewTransaction(ctx)
	if err != nil {
		return nil, err
	}
	defer store.Abort(ctx, transaction)
	var values []any
	err = topdown.NewQuery(ast.MustParseBody("value = "+ref)).
		WithStore(store).WithTransaction(transaction).
		WithCompiler(e.compiler).WithInput(input).WithCancel(e.cancel).WithPrintHook(e).
		Iter(ctx, func(result topdown.QueryResult) error {
			value, err := ast.JSON(result["value"].Value)
			values = append(values, value)
			return err
		})
	if failed, ok := errors.AsType[*topdown.Error](err); ok {
		failure := &wire.Failure{Message: fmt.Sprintf("The policy stopped: %s.", failed.Message)}
		if failed.Location != nil {
			failure.Line = failed.Location.Row
		}
		if failed.Code == topdown.ConflictErr {
			failure.Advice = "A rule or a function written with `:=` must have one value. To gather several, write `name contains value if { … }`."
		}
		return nil, failure
	}
	return values, err
}

func messagesOf(rule string, value any) ([]string, *wire.Failure) {
	items, ok := value.([]any)
	if !ok {
		return nil, &wire.Failure{Message: notASet(rule), Advice: ruleAdvice}
	}
	var messages []string
	for _, item := range items {
		if object, ok := item.(map[string]any); ok {
			item = object["msg"]
		}
		message, _ := item.(string)
		if message == "" {
			return nil, &wire.Failure{
				Message: fmt.Sprintf("`%s` holds something that conftest cannot report as a message.", rule),
				Advice:  "Give it a string that is not empty, or an object with one as its `msg`: `msg := sprintf(\"%s is deleted\", [rc.address])`.",
			}
		}
		messages = append(messages, message)
	}
	return messages, nil
}
