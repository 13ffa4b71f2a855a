import { expectType, raise } from "../core/errors";
import { stateOf } from "../core/state";
import { userdata } from "../core/userdata";
import { host } from "../host";
import { writeAsScript } from "../instances/access";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { ease } from "./easing";

interface Playback {
	goals: ReadonlyMap<string, unknown>;
	elapsed: number;
	/** Taken once the first delay is over. */
	starts?: Map<string, unknown>;
	unhook?: () => void;
}

const TWEENABLE = new Set(["number", "boolean", "CFrame", "Color3", "UDim", "UDim2", "Vector2", "Vector3"]);

const playbackOf = stateOf((_: Node): Playback => ({ goals: new Map(), elapsed: 0 }));
/** The tween that last set out to change each property of an instance. */
const driversOf = stateOf((_: Node) => new Map<string, Node>());

function blend(from: unknown, to: unknown, alpha: number): unknown {
	if (alpha === 1) return to;
	if (typeIs(from, "number")) return from + ((to as number) - from) * alpha;
	if (typeIs(from, "boolean")) return alpha < 0.5 ? from : to;
	if (typeIs(from, "UDim")) return new UDim2(from, from).Lerp(new UDim2(to as UDim, to as UDim), alpha).X;
	return (from as Vector3).Lerp(to as Vector3, alpha);
}

function halt(tween: Node, state: "Paused" | "Cancelled" | "Completed"): void {
	const playback = playbackOf(tween);
	const wasPaused = tween.as<Tween>().PlaybackState.Name === "Paused";
	if (playback.unhook === undefined && !(wasPaused && state === "Cancelled")) return;
	playback.unhook?.();
	playback.unhook = undefined;
	tween.set("PlaybackState", Enum.PlaybackState[state]);
	if (state === "Paused") return;
	playback.elapsed = 0;
	playback.starts = undefined;
	tween.fire("Completed", Enum.PlaybackState[state]);
}

function advance(tween: Node, deltaTime: number): void {
	const playback = playbackOf(tween);
	if (playback.unhook === undefined) return;
	const target = tween.ref("Instance")!;
	const info = tween.get<TweenInfo>("TweenInfo");
	playback.elapsed += deltaTime;
	if (playback.elapsed < info.DelayTime) return;

	const round = info.DelayTime + info.Time * (info.Reverses ? 2 : 1);
	const isOver = round <= 0 || (info.RepeatCount >= 0 && playback.elapsed >= round * (info.RepeatCount + 1));
	const legs = isOver
		? info.Reverses
			? 2
			: 1
		: math.max(0, (playback.elapsed % round) - info.DelayTime) / info.Time;
	const alpha = ease(legs > 1 ? 2 - legs : legs, info.EasingStyle, info.EasingDirection);
	const starts = (playback.starts ??= new Map<string, unknown>());
	tween.set("PlaybackState", Enum.PlaybackState.Playing);
	for (const [property, goal] of playback.goals) {
		if (!starts.has(property)) starts.set(property, target.get(property));
		writeAsScript(target, property, blend(starts.get(property), goal, alpha));
	}
	if (isOver) halt(tween, "Completed");
}

function play(tween: Node): void {
	const playback = playbackOf(tween);
	if (playback.unhook !== undefined) return;
	const drivers = driversOf(tween.ref("Instance")!);
	for (const [property] of playback.goals) {
		const rival = drivers.get(property);
		if (rival !== undefined && rival !== tween) halt(rival, "Cancelled");
		drivers.set(property, tween);
	}
	const isDelayed = playback.elapsed < tween.get<TweenInfo>("TweenInfo").DelayTime;
	tween.set("PlaybackState", Enum.PlaybackState[isDelayed ? "Delayed" : "Playing"]);
	playback.unhook = tween.context.onFrame("preSimulation", (deltaTime) => advance(tween, deltaTime));
}

function create({ context }: Node, instance: Instance, info: TweenInfo, goals: Map<string, unknown>): Instance {
	expectType(info, "TweenInfo", "TweenService:Create");
	const target = nodeOf(instance);
	for (const [property, goal] of goals) {
		if (!target.info.properties.get(property)?.writable) raise(`${target.className} has no ${property} to tween`);
		const kind = typeOf(target.get(property));
		if (!TWEENABLE.has(kind)) raise(`${property} is a ${kind}, which cannot be tweened`);
		if (typeOf(goal) !== kind) raise(`${property} is a ${kind}, and cannot be tweened to a ${typeOf(goal)}`);
	}
	const values = { Instance: instance, TweenInfo: info, PlaybackState: Enum.PlaybackState.Begin };
	const tween = context.create("Tween", values);
	playbackOf(tween).goals = table.clone(goals);
	return tween.instance;
}

host.datatypes.set("TweenInfo", {
	new: (
		time = 1,
		style?: Enum.EasingStyle,
		direction?: Enum.EasingDirection,
		repeats = 0,
		reverses = false,
		delay = 0,
	) =>
		userdata<TweenInfo>("TweenInfo", {
			Time: expectType(time, "number", "TweenInfo.new"),
			EasingStyle: style ?? Enum.EasingStyle.Quad,
			EasingDirection: direction ?? Enum.EasingDirection.Out,
			RepeatCount: repeats,
			Reverses: reverses,
			DelayTime: delay,
		}),
});

defineClass("TweenService", {
	methods: {
		Create: create,
		GetValue: (_, alpha: number, style: Enum.EasingStyle, direction: Enum.EasingDirection) =>
			ease(alpha, style, direction),
	},
});

defineClass("Tween", {
	events: ["Completed"],
	methods: { Play: play, Pause: (tween) => halt(tween, "Paused"), Cancel: (tween) => halt(tween, "Cancelled") },
	onDestroy: (tween) => halt(tween, "Paused"),
});
