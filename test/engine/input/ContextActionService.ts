import type { Context } from "../core/Context";
import { expectType, notModelled } from "../core/errors";
import { stateOf } from "../core/state";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { newInput } from "./InputObject";
import { hardwareOf } from "./UserInputService";

interface Action {
	readonly name: string;
	readonly priority: number;
	readonly handler: (name: string, state: Enum.UserInputState, input: Instance) => unknown;
	/** The names of its keys and input types. */
	readonly inputs: readonly string[];
}

const DEFAULT_PRIORITY = 2000;

/** In the order they are asked: the highest priority first, and among equals the latest bound. */
const actionsOf = stateOf((_: Context) => new Array<Action>());

/** A handler sinks the input unless it returns Pass, which it cannot do once it has yielded. */
function sinks(action: Action, input: Node): boolean {
	const { UserInputState: state } = input.as<InputObject>();
	let passed = false;
	input.context.scheduler.run(() => {
		passed = action.handler(action.name, state, input.instance) === Enum.ContextActionResult.Pass;
	});
	return !passed;
}

/**
 * Offers an input to the bound actions, and says whether one sank it. Roblox binds its own `controls` afresh
 * for each character, so they come before anything else at the default priority.
 */
export function offerToActions(input: Node, controls: () => boolean): boolean {
	const { KeyCode: key, UserInputType: kind } = input.as<InputObject>();
	const bound = actionsOf(input.context).filter(
		({ inputs }) => inputs.includes(key.Name) || inputs.includes(kind.Name),
	);
	return (
		bound.some((action) => action.priority > DEFAULT_PRIORITY && sinks(action, input)) ||
		controls() ||
		bound.some((action) => action.priority <= DEFAULT_PRIORITY && sinks(action, input))
	);
}

function unbind({ context }: Node, name: string): void {
	const actions = actionsOf(context);
	const index = actions.findIndex((action) => action.name === name);
	if (index === -1) return;
	const action = actions.remove(index)!;
	if (action.inputs.some((input) => hardwareOf(context).held.has(input))) {
		sinks(action, newInput(context, "None", "Cancel"));
	}
}

function bind(service: Node, name: string, handler: Callback, button: boolean, priority: number, items: EnumItem[]) {
	expectType(handler, "function", "BindAction");
	if (button) notModelled("An action's touch button");
	unbind(service, name);
	const actions = actionsOf(service.context);
	const place = actions.findIndex((action) => action.priority <= priority);
	const inputs = items.map((item) => item.Name);
	actions.insert(place === -1 ? actions.size() : place, { name, priority, handler, inputs });
}

defineClass("ContextActionService", {
	clientMethods: {
		BindAction: (service, name: string, handler: Callback, button: boolean, ...items: EnumItem[]) =>
			bind(service, name, handler, button, DEFAULT_PRIORITY, items),
		BindActionAtPriority: (
			service,
			name: string,
			handler: Callback,
			button: boolean,
			priority: number,
			...items: EnumItem[]
		) => bind(service, name, handler, button, priority, items),
		UnbindAction: unbind,
	},
});
