import React from "@rbxts/react";
import { Metrics, Palette } from "../theme";
import { Box } from "./Box";
import { Button } from "./Button";
import { Modal } from "./Modal";
import { Panel } from "./Panel";
import { pin, type Placement, px } from "./placement";

/** After every other button, so that a gamepad's selection never starts on it. */
export const LAST_IN_ORDER = 1000;

export function CloseButton(props: Placement & { readonly onPress: () => void }): React.Element {
	return (
		<Button {...props} name="Close" size={px(Metrics.touch)} order={LAST_IN_ORDER} color={Palette.pink} cue="close">
			{[45, -45].map((turn) => (
				<Box
					key={`Bar${turn}`}
					size={px(22, 5)}
					{...pin("centre")}
					rotation={turn}
					color={Palette.ink}
					radius="round"
				/>
			))}
		</Button>
	);
}

export function Chevron({ points }: { readonly points: "left" | "right" }): React.Element {
	const lean = points === "left" ? 45 : -45;
	return (
		<>
			{[1, -1].map((side) => (
				<Box
					key={`Bar${side}`}
					size={px(16, 5)}
					{...pin("centre", 0, side * 4)}
					rotation={side * lean}
					color={Palette.ink}
					radius="round"
				/>
			))}
		</>
	);
}

export interface DialogProps {
	readonly name: string;
	/** At most 600 by 264, to fit the smallest phone. */
	readonly size: UDim2;
	readonly onClose: () => void;
	/** For a dialog whose own button already closes it. */
	readonly hidesClose?: boolean;
	readonly children?: React.ReactNode;
}

/** A modal panel in the middle of the screen. */
export function Dialog({ name, size, onClose, hidesClose, children }: DialogProps): React.Element {
	return (
		<Modal name={name} onBack={onClose}>
			<Panel size={size} {...pin("centre", 0, -2)} padding={12}>
				{children}
				{!hidesClose && <CloseButton {...pin("topRight", 6, -6)} zIndex={3} onPress={onClose} />}
			</Panel>
		</Modal>
	);
}
