package opa

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

const (
	fileName = "policy.rego"
	// conftestOPA is the release of OPA whose built-ins and syntax a policy may
	// use. Conftest trails the library, and would refuse anything newer.
	conftestOPA = "v1.15.1"

	ruleAdvice    = "Write each rule as `deny contains msg if { … }`."
	packageAdvice = "Start it with `package main`, which is where conftest looks."
)

// switchedOff reports the built-ins that reach outside the policy and its input.
func switchedOff(name string) bool {
	builtin := ast.BuiltinMap[name]
	return builtin != nil && builtin.Nondeterministic || name == ast.JSONMatchSchema.Name
}

func compile(code string) (*ast.Compiler, error) {
	capabilities, err := ast.LoadCapabilitiesVersion(conftestOPA)
	if err != nil {
		return nil, err
	}
	capabilities.AllowNet = []string{}
	capabilities.Builtins = slices.DeleteFunc(capabilities.Builtins, func(b *ast.Builtin) bool { return switchedOff(b.Name) })

	if !regexp.MustCompile(`(?m)^\s*package\s`).MatchString(code) {
		return nil, &wire.Failure{Line: 1, Message: "The policy names no package.", Advice: packageAdvice}
	}
	module, err := ast.ParseModuleWithOpts(fileName, code, ast.ParserOptions{RegoVersion: ast.RegoV1, Capabilities: capabilities, ProcessAnnotation: true})
	if err != nil {
		return nil, explain(code, err)
	}
	if err := checkShape(module); err != nil {
		return nil, err
	}
	compiler := ast.NewCompiler().WithCapabilities(capabilities).WithEnablePrintStatements(true)
	if compiler.Compile(map[string]*ast.Module{fileName: module}); compiler.Failed() {
		return nil, explain(code, compiler.Errors)
	}
	return compiler, nil
}

// checkShape refuses valid Rego that conftest would refuse, or pass over in silence.
func checkShape(module *ast.Module) error {
	if module.Package.Path.String() != "data.main" {
		return &wire.Failure{Line: module.Package.Location.Row, Message: "The policy is not in the package `main`.", Advice: packageAdvice}
	}
	for _, rule := range module.Rules {
		name := nameOf(rule)
		if levelOf(name) == "" {
			continue
		}
		head := rule.Head
		if len(head.Ref()) > 1 || len(head.Args) > 0 || head.Value != nil && ast.IsScalar(head.Value.Value) {
			return &wire.Failure{Line: rule.Location.Row, Advice: ruleAdvice, Message: notASet(name)}
		}
	}
	if len(checkedRules(module)) == 0 {
		return &wire.Failure{Line: module.Package.Location.Row, Advice: ruleAdvice,
			Message: "The policy has no rule named `deny`, `violation` or `warn`, so it would pass every plan."}
	}
	return nil
}

func notASet(rule string) string {
	return fmt.Sprintf("`%s` is not a set of messages, so conftest would not report it.", rule)
}

// explain turns the first of OPA's errors into a failure.
func explain(code string, err error) error {
	first, ok := errors.AsType[*ast.Error](err)
	if all, many := errors.AsType[ast.Errors](err); many && len(all) > 0 {
		first, ok = all[0], true
	}
	if !ok {
		return &wire.Failure{Message: fmt.Sprintf("Rego cannot read this policy: %v.", err)}
	}
	failure := &wire.Failure{Message: fmt.Sprintf("Rego cannot compile this: %s.", first.Message)}
	lines := strings.Split(code, "\n")
	if first.Location != nil {
		failure.Line = min(max(first.Location.Row, 1), len(lines))
	}
	says := func(sign string) bool { return strings.Contains(first.Message, sign) }
	switch name, undefined := strings.CutPrefix(first.Message, "undefined function "); {
	case says("`if` keyword is required"), says("`contains` keyword is required"):
		failure.Message = "This is the syntax of Rego before version 1, which conftest no longer reads."
		failure.Advice = "Write `deny contains msg if { … }` for `deny[msg] { … }`, and put `if` before every other rule's body."
	case undefined && switchedOff(name):
		failure.Message = fmt.Sprintf("`%s` is switched off here.", name)
		failure.Advice = "A policy has no network, clock or environment. Decide from `input` alone."
	case says("deprecated built-in"):
		failure.Advice = "Write `some x in xs` for `any`, `every x in xs { … }` for `all`, and `regex.match` for `re_match`."
	case says("is unsafe"):
		failure.Advice = "Give the variable a value in this rule, with `:=` or `some … in`, before it is used. Check its spelling too."
	case first.Code == ast.RecursionErr:
		failure.Advice = "Rego allows no recursion. To visit nested values, use `walk(input, [path, value])`."
	case failure.Line > 0 && regexp.MustCompile(`&&|\|\||\s(and|or)\s`).MatchString(lines[failure.Line-1]):
		failure.Message = "The Rego that conftest runs has no operator for “and” or “or”."
		failure.Advice = "For “and”, put each condition on its own line. For “or”, write a second rule with the same name."
	case failure.Line > 0 && strings.Contains(lines[failure.Line-1], "'"):
		failure.Advice = "Rego's strings take double quotes."
	case says("unexpected eof"):
		failure.Advice = "Look for a bracket that is never closed."
	}
	return failure
}
