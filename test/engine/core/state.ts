/** Anything that engine files can keep private state on: a World, a Context or a Node. */
export interface StateOwner {
	states?: Map<object, unknown>;
}

/**
 * Private state for each owner, made on first use and gone with the owner:
 * `const cursor = stateOf((context: Context) => ({ x: 0 }))`, then `cursor(node.context).x`.
 */
export function stateOf<Owner extends StateOwner, State extends defined>(
	create: (owner: Owner) => State,
): (owner: Owner) => State {
	const key = {};
	return (owner) => {
		const states = (owner.states ??= new Map());
		let state = states.get(key) as State | undefined;
		if (state === undefined) {
			state = create(owner);
			states.set(key, state);
		}
		return state;
	};
}
