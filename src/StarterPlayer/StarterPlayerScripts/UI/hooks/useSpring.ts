import { type Getter, subscribe, untracked } from "@rbxts/charm";
import { type Binding, type DependencyList, useBinding, useEffect, useLayoutEffect, useRef } from "@rbxts/react";
import { createSpring, createTween, type Easing, type Spring, type SpringOptions } from "@rbxts/ripple";
import { reducedMotion } from "client/State/device";
import { Springs } from "../theme";

/** A number and the function that sends it to a goal. With reduced motion it jumps there. */
export function useSpring(
	initial: number,
	options: SpringOptions<number> = Springs.snappy,
): [value: Binding<number>, moveTo: (goal: number, from?: number) => void] {
	const [value, setValue] = useBinding(initial);
	// Made on first use, since most buttons are never pressed.
	const made = useRef<Spring<number>>();
	useLayoutEffect(() => () => made.current?.destroy(), []);
	const moveTo = (goal: number, from?: number): void => {
		if (!made.current) {
			made.current = createSpring(initial, { ...options, start: true });
			made.current.onChange((position) => setValue(position));
		}
		const spring = made.current;
		const start = untracked(reducedMotion) ? goal : from;
		if (start !== undefined) {
			spring.halt();
			spring.setPosition(start);
			setValue(start);
		}
		spring.setGoal(goal);
	};
	return [value, moveTo];
}

/** Eases after a selector's value, without rendering. */
export function useFollow(
	read: Getter<number>,
	options: SpringOptions<number> = Springs.smooth,
	dependencies: DependencyList = [],
): Binding<number> {
	const [value, moveTo] = useSpring(untracked(read), options);
	useEffect(() => {
		moveTo(untracked(read));
		return subscribe(read, (goal) => moveTo(goal));
	}, dependencies);
	return value;
}

/** A scale that springs from `from` to 1, `delay` seconds after mounting. */
export function usePop(from = 0.8, delay = 0): Binding<number> {
	const [scale, moveTo] = useSpring(untracked(reducedMotion) ? 1 : from, from < 0.5 ? Springs.bouncy : Springs.pop);
	useDelay(delay, () => moveTo(1));
	return scale;
}

/** Runs from 0 to 1 once, on mounting. It tells time, so reduced motion is for the caller to honour. */
export function useTimeline(seconds: number, easing: Easing = "linear"): Binding<number> {
	const [progress, setProgress] = useBinding(0);
	useEffect(() => {
		const tween = createTween(0, { duration: seconds, easing, start: true });
		tween.onChange((value) => setProgress(value));
		tween.setGoal(1);
		return () => tween.destroy();
	}, []);
	return progress;
}

/** Calls back `seconds` after mounting, unless the component has gone by then. */
export function useDelay(seconds: number, callback: () => void): void {
	useEffect(() => {
		if (seconds <= 0) return callback();
		let isMounted = true;
		task.delay(seconds, () => {
			if (isMounted) callback();
		});
		return () => {
			isMounted = false;
		};
	}, []);
}
