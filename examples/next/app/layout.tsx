import type { ReactNode } from "react";

export const metadata = { title: "Pipe Runner in Next.js", icons: "data:," };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={{ fontFamily: "system-ui" }}>{children}</body>
    </html>
  );
}
