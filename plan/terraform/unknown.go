package terraform

import (
	"fmt"
	"strings"

	lazy "go.podman.io/storage/pkg/regexp"

	"github.com/planschool/planschool/plan/internal/jsondoc"
	"github.com/planschool/planschool/plan/internal/unread"
	"github.com/planschool/planschool/plan/terraform/internal/jsontree"
)

// Keys are those that one kind of JSON object is known to have.
type Keys map[string]bool

func keysOf(names string) Keys {
	keys := Keys{}
	for name := range strings.FieldsSeq(names) {
		keys[name] = true
	}
	return keys
}

// The keys of a plan, of an entry of resource_changes, and of that entry's change.
var (
	PlanKeys = keysOf(`format_version terraform_version timestamp applyable complete errored variables planned_values proposed_unknown
		prior_state configuration relevant_attributes checks condition_results resource_changes resource_drift output_changes
		deferred_changes action_invocations deferred_action_invocations plan_format_version provider_format_version provider_schemas`)
	EntryKeys  = keysOf(`address previous_address module_address mode type name index index_unknown provider_name deposed change action_reason`)
	ChangeKeys = keysOf(`actions before after after_unknown before_sensitive after_sensitive replace_paths importing generated_config
		before_identity after_identity`)
)

var (
	namesChange  = lazy.Delayed(`(?i)change|action|invo[ck]|operation|planned|defer|pending|drift|destroy|delet|remov|replac|forget|^(?:addr|address|before|after|resources?)$`)
	namesAddress = lazy.Delayed(`^(?:(?:module|action|data)\.[\w-]+|[a-z0-9]+_\w+)\.[a-zA-Z_]`)
)

// Hides reports whether a member is unknown and could hold a change. A new
// version number or a pipeline's own label could not, and passes quietly.
func (k Keys) Hides(member jsondoc.Value) bool {
	return !k[member.Name()] && hides(member.Name(), member.Any())
}

func hides(unknownKey string, value any) bool {
	return unread.IsMasked(unknownKey) || couldHoldChange(namesChange.MatchString(unknownKey), value)
}

// couldHoldChange is told whether the value's key names a change.
func couldHoldChange(named bool, value any) bool {
	switch v := value.(type) {
	case map[string]any:
		for inner, member := range v {
			if named || namesChange.MatchString(inner) || couldHoldChange(false, member) {
				return true
			}
		}
	case []any:
		for _, item := range v {
			if _, isRecord := item.(map[string]any); isRecord || named || couldHoldChange(false, item) {
				return true
			}
		}
	case string:
		return named && namesAddress.MatchString(v)
	case bool:
		return v && named
	}
	return false
}

// noteUnknown adds the members of an entry's object that could hide a change.
func (k Keys) noteUnknown(object *jsontree.Node, parts *unread.Parts) {
	members := object.Members()
	for i := range members {
		if m := &members[i]; !k[string(m.Key)] && hides(string(m.Key), m.Value()) {
			parts.Add(unknownKey(string(m.Key)))
		}
	}
}

func unknownKey(key string) string { return fmt.Sprintf("the key %.60q", key) }

// The types of event that are read, and the beginnings of those that only tell of progress.
var (
	readEvents = keysOf(`version planned_change resource_drift deferred_change planned_action_invocation
		apply_start action_start change_summary outputs diagnostic`)
	progressEvent = lazy.Delayed(`^(?:log|(?:apply|action|provision|refresh|ephemeral_op|ephemeral_action)_(?:start|progress|complete|errored)|` +
		`(?:init|test|list|policy|provider|migration|state_lock|state_store)_\w+)$`)
)

// eventHides reports whether an event is of an unknown type, and could hold a change.
func eventHides(event jsondoc.Value) bool {
	kind := event.Get("type").String()
	if readEvents[kind] || progressEvent.MatchString(kind) {
		return false
	}
	message := event.Get("@message").String()
	return unread.IsMasked(kind) || namesChange.MatchString(kind) || namesAddress.MatchString(message) || couldHoldChange(false, event.Any())
}
