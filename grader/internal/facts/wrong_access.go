package facts

import (
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/grader/internal/claims"
	"github.com/planschool/planschool/grader/internal/words"
	"github.com/planschool/planschool/plan/hazard"
	"github.com/planschool/planschool/plan/model"
)

func (inv *Inventory) wrongAccess(c *claims.Claim) *objection {
	found, open := inv.finding(hazard.OpenToWorld)
	if !open {
		exposes := saysWorld(c) && !c.Denied && (c.Shape == words.Network || c.Near(func(t *words.Term) bool {
			return t.Action == words.Open && (t.Stems[0] == "open" || t.Stems[0] == "expos" || c.Idea == words.World && t.EndsInS() || t.Text == "accessible" && nearAction(c, words.Create))
		}))
		if exposes && len(inv.groups) <= 8 && inv.find(nil, func(g *group) bool { return g.thing == "firewall" || g.thing == "balancer" }) == nil {
			return objectf("", "", "opens nothing to the internet")
		}
		return nil
	}
	if len(inv.groups) > 1 {
		return nil // the claim may be true of another resource
	}
	only := c.Near(func(t *words.Term) bool {
		return t.Is(words.Only) || t.Action == words.Restrict && (t.Participle() || t.EndsInS())
	})
	switch {
	case deniesWorld(c),
		c.Idea == words.Insiders && !c.Denied && !c.Near(isNegative) && !c.Near(func(t *words.Term) bool { return t.Idea == words.World || t.Is(words.Advice) }) && (only && nearAction(c, words.Open, words.Restrict) || only && len(c.Clause) <= 6 || isSource(c) ||
			c.Shape == words.Network && !isPurpose(c) && !nearAction(c, words.Restrict)),
		does(c, words.Block) && !c.Denied && c.EndsInS() && len(c.Things) > 0 && c.Things[0].Attribute == words.PortAttribute:
		return objectf(found.Address, found.Attribute, "lets in the whole internet")
	case c.Idea == words.Outbound && !c.Denied && len(c.Clause) > 1 && !c.Near(func(t *words.Term) bool { return t.Text == "ingress" || t.Text == "inbound" }) && !slices.ContainsFunc(inv.groups[0].changes[0].Attributes, func(a model.Attribute) bool {
		return strings.Contains(strings.ToLower(a.Path+a.After.Text), "egress")
	}):
		return objectf(found.Address, "type", "lets traffic in, not out")
	}
	return nil
}

// isSource reports what a rule's source is said to be: "its source is the VPN".
func isSource(c *claims.Claim) bool {
	i := slices.IndexFunc(c.Clause[:c.At], func(t words.Term) bool { return t.Text == "source" || strings.HasPrefix(t.Text, "cidr") })
	return i >= 0 && c.Clause[i+1].Text == "is" && c.At-i <= 3
}

// wrongTarget catches a lone rule said to be for another protocol, or for servers though its port is a database's.
func (inv *Inventory) wrongTarget(c *claims.Claim) *objection {
	ports := inv.values[words.PortAttribute]
	if !inv.has(hazard.OpenToWorld) || len(inv.groups) != 1 || len(ports) == 0 || c.Denied {
		return nil
	}
	if c.Text == "udp" && slices.ContainsFunc(inv.groups[0].changes[0].Attributes, func(a model.Attribute) bool { return a.After.Text == "tcp" }) {
		return objectf(ports[0].address, "protocol", "is about TCP")
	}
	if m := about(c); allOfDatabases(ports) && oneOf(c.Text, "opens", "exposes", "opens up") && isOfPlan(c) && m != nil && !m.Qualifies && m.Span.Start > c.Start && holds(m.After, "to") &&
		(m.Thing == "bucket" || oneOf(m.Thing, "", words.Server) && m.Attribute == "" && (slices.Contains(m.Names, "web") || slices.Contains(m.Names, "api"))) {
		return objectf(ports[0].address, ports[0].Path, "is about port %s, a database's", ports[0].After.Text)
	}
	return nil
}

func allOfDatabases(ports []value) bool {
	return !slices.ContainsFunc(ports, func(v value) bool { return !oneOf(v.After.Text, "1433", "1521", "3306", "5432", "27017") })
}

func isNegative(t *words.Term) bool { return t.Is(words.Not, words.No, words.Without, words.Nothing) }

func (inv *Inventory) wrongPort(c *claims.Claim) *objection {
	ports := inv.values[words.PortAttribute]
	if !inv.has(hazard.OpenToWorld) || len(ports) == 0 || c.Denied {
		return nil
	}
	labelled := c.At > 0 && c.Clause[c.At-1].Attribute == words.PortAttribute
	low, high := 65535, 0
	for _, port := range ports {
		n, err := strconv.Atoi(port.After.Text)
		if err != nil || n <= 0 {
			return nil // a range, or every port
		}
		low, high = min(low, n), max(high, n)
	}
	const wellKnown = " 22 443 1433 1521 3306 3389 5432 5433 6379 8080 27017 "
	switch {
	case c.Attribute == words.PortAttribute && c.At > 0 && (c.Clause[c.At-1].Text == "all" || c.Clause[c.At-1].Text == "every") && low == high:
	case c.Attribute == words.PortAttribute && oneOf(textAt(c.Clause, c.At-1), "whole", "entire", "full") && textAt(c.Clause, c.At+1) == "range" && low == high:
	case c.Shape == words.Number && (labelled || strings.Contains(wellKnown, " "+c.Text+" ")) && (c.Value < low || c.Value > high):
	case c.Shape == words.Word && c.Value != 0 && nearAction(c, words.Open) && (c.Value < low || c.Value > high) && !strings.HasPrefix(c.Text, "http"):
	default:
		return nil
	}
	return objectf(ports[0].address, ports[0].Path, "is about port %s", ports[0].After.Text)
}

// wrongPermissions catches "there is no wildcard" and "it does not grant admin access".
func (inv *Inventory) wrongPermissions(c *claims.Claim) *objection {
	found, wide := inv.finding(hazard.WildcardPermissions)
	if !wide || c.Idea != words.Wildcard || !c.Denied || c.At < 2 || len(inv.groups) > 1 {
		return nil
	}
	first, second := &c.Clause[c.At-2], &c.Clause[c.At-1]
	if first.Is(words.Be) && second.Text == "no" && c.Stems[0] == "wildcard" || first.Is(words.Not) && second.Action == words.Open {
		return objectf(found.Address, found.Attribute, "grants far more than that")
	}
	return nil
}
