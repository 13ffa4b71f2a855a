import { effect } from "@rbxts/charm";
import React, { useBinding, useEffect } from "@rbxts/react";
import { RunService, UserInputService } from "@rbxts/services";
import { inputKind, type Pointer } from "client/Controllers/InputController";
import { isOnCase } from "client/Controllers/Steps/grid";
import { caseArea, stepChoice, stepProgress, stepTask, toolPointer } from "client/State/craft";
import { reducedMotion, uiScale } from "client/State/device";
import { playerState } from "client/State/player";
import { GOLD, paint } from "shared/CaseBuilder/palette";
import type { ToolId } from "shared/Config/Bench";
import { type DeviceId, Devices } from "shared/Config/Devices";
import { lerpPoint, type Point, strokeOf } from "shared/Rules/strokes";
import { useAtom, useAtomBinding } from "../hooks";
import { Box, Icon, Layer, px } from "../kit";
import { Depth, Palette } from "../theme";
import { TOOL_ART } from "./toolArt";

const CENTRE = new Vector2(0.5, 0.5);
const RESTING: Pointer = { u: 0.5, v: 0.5, isPressed: false };
const GHOST_LEG_SEC = 0.8;
/** The ghost hand stays until the player has plainly got the idea. */
const GHOST_UNTIL_PROGRESS = 0.2;

function positionOf({ u, v }: Point): UDim2 {
	return UDim2.fromScale(u, v);
}

/** A finger has a tool only while it is down, a mouse only over the case, and a gamepad always. */
function isToolOut(): boolean {
	const pointer = toolPointer();
	if (stepProgress() >= 1) return false;
	if (inputKind() === "gamepad" || pointer?.isPressed) return true;
	return inputKind() === "mouse" && pointer !== undefined && isOnCase(pointer);
}

function Tool({ tool }: { readonly tool: ToolId }): React.Element {
	const color = useAtom(() => stepChoice().color);
	const isGolden = useAtom(() => playerState().passes.goldenTools);
	const position = useAtomBinding(() => positionOf(toolPointer() ?? RESTING));
	const scale = useAtomBinding(() => (toolPointer()?.isPressed ? 0.9 : 1));
	const visible = useAtomBinding(isToolOut);
	useEffect(
		() =>
			effect(() => {
				UserInputService.MouseIconEnabled = !isToolOut();
				return () => (UserInputService.MouseIconEnabled = true);
			}),
		[],
	);
	const art = TOOL_ART[tool]({ paint: paint(color ?? "snowWhite"), handle: isGolden ? GOLD : Palette.blue });
	return (
		<Box key="Tool" size={px(0)} position={position} scale={scale} visible={visible}>
			{art.map((blob, index) => (
				<Box
					key={index}
					anchor={CENTRE}
					size={px(blob.width, blob.height)}
					position={px(blob.x, blob.y)}
					rotation={blob.turn}
					zIndex={index}
					color={blob.color}
					radius={2 * blob.corner === math.min(blob.width, blob.height) ? "round" : blob.corner}
					stroke={blob.width > 10 ? 2 : 1}
				/>
			))}
		</Box>
	);
}

/** Shows a gesture until the player has finished a step with it. */
function GhostHand({ tool, device }: { readonly tool: ToolId; readonly device: DeviceId }): React.Element {
	const path = strokeOf(tool, Devices.byId[device].body);
	const [position, setPosition] = useBinding(positionOf(path[0]));
	const isShown = (): boolean => stepProgress() < GHOST_UNTIL_PROGRESS && !toolPointer()?.isPressed;
	const visible = useAtomBinding(isShown);
	useEffect(() => {
		let legs = 0;
		return effect(() => {
			if (!isShown() || reducedMotion()) return;
			const moving = RunService.PreRender.Connect((deltaSec) => {
				legs = (legs + deltaSec / GHOST_LEG_SEC) % (path.size() - 1);
				const leg = math.floor(legs);
				setPosition(positionOf(lerpPoint(path[leg], path[leg + 1], legs - leg)));
			});
			return () => moving.Disconnect();
		});
	}, []);
	return (
		<Icon
			key="GhostHand"
			emoji="👆"
			size={44}
			anchor={new Vector2(0.4, 0)}
			position={position}
			visible={visible}
			transparency={0.2}
		/>
	);
}

function ToolInHand({ device }: { readonly device: DeviceId }): React.Element | undefined {
	const tool = useAtom(() => stepTask()?.tool);
	const isNew = useAtom(() => tool !== undefined && !playerState().seenTips[tool], [tool]);
	if (tool === undefined) return undefined;
	return (
		<>
			{isNew && <GhostHand key={`${tool}Ghost`} tool={tool} device={device} />}
			<Tool key={tool} tool={tool} />
		</>
	);
}

/** What follows the pointer has a layer to itself, so that it redraws nothing else. */
export function ToolLayer({ device }: { readonly device: DeviceId }): React.Element {
	const position = useAtomBinding(() => px(caseArea().x / uiScale(), caseArea().y / uiScale()));
	const size = useAtomBinding(() => px(caseArea().width / uiScale(), caseArea().height / uiScale()));
	return (
		<Layer name="BenchTool" depth={Depth.bench + 1}>
			<Box key="CaseArea" position={position} size={size}>
				<ToolInHand device={device} />
			</Box>
		</Layer>
	);
}
