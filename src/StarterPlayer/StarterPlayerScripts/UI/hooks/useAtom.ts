import { computed, type Getter, listen, untracked } from "@rbxts/charm";
import { type Binding, type DependencyList, useBinding, useLayoutEffect, useMemo, useReducer } from "@rbxts/react";

/** Renders again when the value changes. List in `dependencies` the props and state that `read` uses. */
export function useAtom<T>(read: Getter<T>, dependencies: DependencyList = []): T {
	const selector = useMemo(() => computed(() => read()), dependencies);
	const value = untracked(selector);
	const [, render] = useReducer((count: number) => count + 1, 0);
	useLayoutEffect(() => {
		let shown = value;
		return listen(selector, (latest) => {
			if (latest !== shown) render();
			shown = latest;
		});
	}, [selector]);
	return value;
}

/** Follows the value without rendering, for what changes every frame. */
export function useAtomBinding<T>(read: Getter<T>, dependencies: DependencyList = []): Binding<T> {
	const [binding, setBinding] = useBinding(untracked(read));
	useLayoutEffect(() => listen(read, (value) => setBinding(value)), dependencies);
	return binding;
}
