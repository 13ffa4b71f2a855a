import React from "@rbxts/react";
import { tr } from "client/State/language";
import { joinTown } from "client/UI/townActions";
import { visitText } from "shared/Locale/social";
import { CodeForm } from "../../CodeForm";

export function JoinTown(): React.Element {
	return (
		<CodeForm prompt={tr(visitText.typeCode)} example="BCD 347" action={tr(visitText.join)} onSubmit={joinTown} />
	);
}
