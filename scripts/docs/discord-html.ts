/** A reply as HTML for @skyra/discord-components-core, which reads no Markdown of its own. */
import { rendered, type Seen } from '../../test/support/discord/seen.js';

const escape = (text = ''): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const fromMarkdown = (markdown = ''): string =>
  rendered(escape(markdown).replace(/\*\*(.+?)\*\*/g, '<b>$1</b>')).replaceAll('\n', '<br>');

function avatar(sign: string, colour: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${colour}"/><text x="20" y="27" font-size="19" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="white">${sign}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function messageHtml(seen: Seen, user: string, command: string): Promise<string> {
  const [{ author, title, description, fields, footer, color, image }] = seen.data.embeds;
  const png = image && (await seen.files.get(image.url.replace('attachment://', ''))());
  const fieldsHtml = fields.map(
    ({ name, value }) =>
      `<discord-embed-field field-title="${escape(name)}">${fromMarkdown(value)}</discord-embed-field>`,
  );
  const controlHtml = ({ label, style, placeholder }) =>
    placeholder
      ? `<discord-string-select-menu placeholder="${escape(placeholder)}"></discord-string-select-menu>`
      : `<discord-button type="${style === 1 ? 'primary' : 'secondary'}">${escape(label)}</discord-button>`;
  const rows = seen.data.components.map(
    (row) => `<discord-action-row>${row.components.map(controlHtml).join('')}</discord-action-row>`,
  );
  return `<discord-message author="Onethrow" bot avatar="${avatar('%', '#7a5cc4')}" timestamp="Today">
    <discord-command slot="reply" author="${user}" avatar="${avatar(user.charAt(0), '#3a8f7b')}" command="${command}"></discord-command>
    <discord-embed slot="embeds" color="#${color.toString(16)}" embed-title="${escape(rendered(title))}"
        ${author ? `author-name="${escape(author.name)}"` : ''} ${png ? `image="data:image/png;base64,${png.toString('base64')}"` : ''}>
      <discord-embed-description slot="description">${fromMarkdown(description)}</discord-embed-description>
      <discord-embed-fields slot="fields">${fieldsHtml.join('')}</discord-embed-fields>
      ${footer ? `<discord-embed-footer slot="footer">${escape(footer.text)}</discord-embed-footer>` : ''}
    </discord-embed>
    <discord-attachments slot="components">${rows.join('')}</discord-attachments>
  </discord-message>`;
}
